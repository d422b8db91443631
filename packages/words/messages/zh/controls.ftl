close = 关闭
cancel = 取消
copied = 已复制
copy-by-hand = 复制后即可分享
