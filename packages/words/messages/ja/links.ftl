title = このリンクは開けません
advice = コピーしたときに途中で切れたか、内容が変わったのかもしれません。
back = 自分のゲームに戻る

too-long = リンクが長すぎます。
no-variant = リンクにゲームの種類が書かれていません。
no-deal = リンクに手順はありますが、配札がありません。
bad-date = リンクの日付は、実在する日を2026-12-25の形式で書いてください。
bad-course = リンクの「course」は garden、seaside、castle のいずれかです。
bad-round = リンクの「round」は1以上の整数です。
bad-jokers = リンクの「jokers」は 0、1、unlimited のいずれかです。
bad-facedown = リンクの「facedown」は on、true、off、false のいずれかです。
bad-undo = リンクの「undo」は on、true、off、false のいずれかです。
