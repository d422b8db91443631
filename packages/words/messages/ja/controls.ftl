close = 閉じる
cancel = キャンセル
copied = コピーしました
copy-by-hand = コピーして共有してください
