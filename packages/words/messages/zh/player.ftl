player-intro = 你的名字、连续纪录和已结束的游戏可以在手机、平板和电脑上保持一致，无需账号和密码。
player-back = 返回
player-done = 完成

code-show = 显示代码
code-steps = 用另一台设备的相机扫描此图。或在那台设备上打开 { $site }，依次选择“菜单”“在其他设备上玩”“我有代码”，再输入这个代码。
code-picture = 在另一台设备上打开Longrun的二维码
code-valid = 代码只能用一次，{ $time }前有效，请不要告诉别人。使用后，你已结束的游戏也会保存到服务器。
code-discord = 如果用Discord，请在那里输入 /solitaire 关联 并填上这个代码。
code-expired = 这个代码已过期。
code-renew = 显示新代码
code-used = 已关联。两边的名字、连续纪录和已结束的游戏现在一致了。

join-enter = 我有代码
join-field = 代码或恢复密钥
join-where = 请输入另一台设备或Discord上显示的代码，或你抄在纸上的恢复密钥。
join-ask = 将本设备与显示这个代码的设备关联？
join-ask-named = 这个代码属于{ $name }。是你本人吗？是的话就关联本设备。
join-warning = 两边的游戏将在服务器上合并，且无法恢复。请确认代码是你自己的再继续。
join-yes = 关联本设备
join-no = 暂不
join-done = 已关联。你在本设备上也是{ $name }，连续纪录和已结束的游戏都一样。

devices-title = 你的设备
devices-unnamed = 未命名设备
devices-this = 本设备
devices-used = 上次使用：{ $day }
devices-remove = 移除
devices-remove-named = 移除{ $device }
devices-remove-title = 移除这台设备？
devices-remove-text = { $device }会保留已有的游戏，但不再接收新的，也不能再以你的身份玩。以后可用代码重新关联。
device-removed = 本设备已不再关联任何玩家。设备上的游戏仍然保留。

backup-title = 万一设备丢失
backup-off = 除每日牌局外，你的游戏只保存在本设备上。
backup-on = 你已结束的游戏已备份到服务器。
backup-behind = 有些游戏还没传到服务器，稍后会自动上传。
backup-start = 备份我的游戏
key-none = 把恢复密钥抄在纸上，就能在新设备上找回名字、连续纪录和游戏。这需要备份，会一并开启。
key-made = 你已有恢复密钥。
key-make = 生成恢复密钥
key-replace = 生成新的恢复密钥
key-replace-title = 更换恢复密钥？
key-replace-text = 之前抄下的密钥将失效。
key-replace-yes = 更换
key-title = 你的恢复密钥
key-write = 请把密钥抄在纸上并妥善保管。它只显示这一次。
key-use = 在新设备上打开 { $site }，依次选择“菜单”“在其他设备上玩”“我有代码”，再输入密钥。任何人拿到它，都能以你的身份玩。
key-written = 我已抄好

discord-title = Discord
discord-how = 要在Discord里使用同一个玩家身份，请在那里输入 /solitaire 关联 命令。它会给你一个代码在这里输入，也可以接收这里显示的代码。
discord-linked = 已关联Discord上的{ $name }。
discord-show-name = 在排行榜上使用我的Discord名字
discord-show-name-note = 否则只有你的Discord服务器能看到它。
discord-unlink = 解除Discord关联
discord-unlink-title = 解除Discord关联？
discord-unlink-text = 连续纪录和游戏会留在本设备上。在Discord里，你将作为新玩家重新开始。
discord-unlink-yes = 解除关联

name-field = 你的名字
name-rename = 改名
name-saved = 你的名字已改为{ $name }。

erase = 删除我的全部数据
erase-title = 全部删除？
erase-text-all = 你的名字、连续纪录、每日牌局、残局等级分和所有已结束的游戏，将从服务器和你的每台设备上删除，且无法恢复。
erase-text-dailies = 你的名字、连续纪录和每日牌局将从服务器和本设备上删除，且无法恢复。其他游戏仍保留在本设备上。
erase-yes = 永久删除
erase-no = 保留
player-erased = 你在服务器上的名字、连续纪录和游戏已删除，本设备上的也已删除。
erase-history-failed = 本设备的存储被禁用，无法删除其中已结束的游戏。
