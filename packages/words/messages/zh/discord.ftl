command = 三峰和高尔夫纸牌接龙
command-play = 开始一局单人游戏
command-table = 开一桌，让频道里的人轮流出牌
command-daily = 私下玩今天的牌局
command-leaderboard = 查看本服务器的每日牌局成绩
command-resume = 重新发出你未完成游戏的牌面
command-stats = 查看你的胜场和纪录
command-rules = 了解玩法和计分
command-link = 在这里和网页上使用同一个玩家身份
command-forget-me = 删除这里和网页上保存的你的全部数据
option-variant = 选择游戏（默认：{ $game }）
option-deal = 牌局编号，如617
option-jokers = 百搭牌张数（默认：按该游戏的惯例）
option-winnable = 发一个有解的牌局（默认：是）
option-difficulty = 有解牌局的难度（默认：不限）
option-private = 游戏仅你可见（默认：否）
option-public = 向频道公开（默认：否）
option-layout = 球洞名称，或图案：# 表示牌，. 表示空位，/ 分隔各排
option-facedown = 被压住的牌是否背面朝上
option-kings = K上能接什么牌，K能接在什么牌上
option-scoring = 计分方式
option-choice = { $name }：{ $note }
option-day = 哪天的每日牌局，或一周、一月的总榜（默认：今天）
option-code = 网页上显示的代码（默认：获取一个代码到网页上输入）
today = 今天
yesterday = 昨天

fault = 我这边出了点问题。你的游戏仍是上次保存的样子，请稍后再试。
too-fast = 操作太频繁，这次没有执行。请过一分钟再试。
dailies-off = 这里没有每日牌局：机器人的运营者尚未设置。
unknown-command = 我不认识这个命令。试试 `/solitaire 开始`。
unknown-button = 我不认识这个按钮。试试 `/solitaire 继续`。
unknown-game = 这局游戏已不再保存。可用 `/solitaire 开始` 开一局。
for-someone-else = 这个问题是问别人的。
start-your-own = 可用 `/solitaire 开始` 自己开一局。
not-yours = 这是别人的游戏。
open-another-table = 可用 `/solitaire 同桌` 另开一桌。
try-again = 请{ $when }再试。
only-host-ends = 只有房主{ $name }或能管理消息的成员才能结束这一桌。
only-for = 这只适用于{ $games }。
jokers-offered =
    { $most ->
        [0] { $game }不使用百搭牌。
        [1] { $game }可以不用百搭牌，或用一张。
       *[unlimited] { $game }可以不用百搭牌、用一张，或不限张数。
    }
deal-or-winnable = 牌局编号已决定了所有的牌，所以 `牌局编号` 和 `有解` 只能填一个。
difficulty-alone = 指定难度后会自动挑选有解的牌局，请不要填写 `牌局编号` 和 `有解`。
table-needs-server = 同桌游戏需要服务器频道。在这里可以试试 `/solitaire 开始`。
leaderboard-needs-server = 每个服务器都有自己的排行榜，请在服务器中查看。
nothing-to-resume = 你没有未完成的游戏。可用 `/solitaire 开始` 开一局。
finish-daily-first = 请先完成每日牌局。
already-shared = 你已在这里分享过这个成绩。

someone = 某位玩家
owner = {"**"}{ $name }**的游戏
figure-score = 得分 **{ $points }**
figure-strokes = 杆数 **{ $strokes }**
figure-run = 连牌 **{ $count }**
figure-next = 下一张 **{ $worth }**
figure-stock = 牌堆 **{ $count }**
figure-jokers =
    { $count ->
        [unlimited] 百搭牌 **不限**
       *[other] 百搭牌 **{ $count }**
    }
figure-cards-left = 剩余 **{ $count }**
figure-share = 标杆的 **{ SHARE($share) }**
stuck =
    { $ways ->
        [both] 无牌可出，也无牌可抽。可以出百搭牌、撤销，或就此结束。
        [joker] 无牌可出，也无牌可抽。可以出百搭牌，或就此结束。
        [undo] 无牌可出，也无牌可抽。可以撤销，或就此结束。
       *[none] 本局已达到步数上限。
    }
footer-winnable = 有解的牌局
footer-retry = 重玩：不计入战绩
notice-earlier-board = 那是之前牌面上的按钮，所以没有出牌。这是当前的局面。
notice-drawn =
    { $count ->
        [1] 你抽到了{ $cards }。
       *[other] 你抽了{ $count }张牌：{ $cards }。
    }
notice-dealt = 下一局已开始。如果没看到牌面，请用 `/solitaire 继续`。
notice-skipped = 已跳过{ $name }。
notice-yesterday = 这次每日牌局是你昨天开始的。请先完成，再来玩今天的。

turn = 轮到**{ $name }**。抽牌后换下一位。
table-empty = 这一桌没有人了。按“**加入**”即可接手。
more-who-left = 另有{ $count }人已离开
table-rules-title = 同桌游戏
table-rules = 每人每次打一串连牌。抽牌后换下一位，出百搭牌则不换人。谁出牌谁得分，不能撤销，输赢大家一起算。
other-games = 其他游戏：{ $games }

button-priced = { $label } { $price }
button-more-cards = 更多牌
button-no-card = 无牌可出
button-draw = 抽牌（{ $count }）
button-until = 抽到能出为止
button-until-priced = 抽到能出为止，每张{ $price }
button-review = 到网页复盘
button-resign = 认输
button-join = 加入
button-skip = 跳过未操作的玩家
button-end-table = 结束这一桌

ask-retry = 放弃本局，重玩同一牌局？
ask-new = 放弃本局，重新发牌？
ask-end-table = 为同桌所有人结束本局？
ask-kept = 一切照旧，继续玩吧。
ask-done =
    { $action ->
        [retry] 牌局已重新开始。
        [new] 新牌局已发好。
       *[resign] 游戏已结束。
    }
ask-too-late = 我询问之后游戏又有了进展，所以没有改动。

end-won = 🏆 **全部清空！**
end-lost = {"**"}游戏结束**，还剩{ $count }张。
end-line = { $label }：**{ $points }**
end-line-counted = { $label }（{ $count }）：**{ $points }**
end-longest-run = 最长连牌：{ $count }
end-par = 标杆是{ $score }。
end-par-for-win = 获胜时的标杆是{ $score }。
end-par-inexact = 标杆尚不确定；目前找到的最佳走法成绩为{ $score }。
end-moment = 第{ $number }步：{ $verdict }

daily-closes = 这次每日牌局的截止时间：{ $when }。
daily-everywhere = 牌局人人相同。使用 `/solitaire 关联` 后，这里和网页上玩的就是同一局。
result-won = {"**"}{ $name }**清空了桌面 🏆
result-lost = {"**"}{ $name }**还剩{ $count }张
result-streak = 连续{ $count }天
result-footer = 用 /solitaire 每日牌局 来玩
leaderboard-nobody-yet = 这里还没有人完成。用 `/solitaire 每日牌局` 来当第一个吧。
leaderboard-nobody = 这里没有人玩过。
leaderboard-players = 本服务器有{ $count }位玩家

stats-none = 你还没有完成过游戏。可用 `/solitaire 开始` 开一局。
stats-of = {"**"}{ $name }**的游戏
stats-none-of = 还没有完成的游戏。
stats-won = {"**"}{ $played }**局 **{ $won }**胜
stats-daily-streak = 每日牌局连续 **{ $current }**天（最长{ $best }天）
stats-tables = 同桌游戏 **{ $played }**局 **{ $won }**胜
stats-more-kinds = 另有{ $count }种游戏。
stats-lost = { $score }（负）

link-title = Discord与网页
link-code = 在网页上打开菜单，依次选择“**在其他设备上玩**”和“**我有代码**”，然后输入：
link-code-warning = 代码只能用一次，{ $when }失效。谁输入它，谁就能以你的身份玩，请不要告诉别人。
link-other-way = 如果网页上显示了代码，请用 `/solitaire 关联` 并把它填入 `代码`。
link-joined = 你在这里和网页上已是同一位玩家，每日牌局、连续纪录和战绩都相通。
link-name-hidden = 在你的Discord服务器之外，你显示为 **{ $name }**，不会显示你的Discord名字。
link-name-shown = 在你的Discord服务器之外，也会显示你的Discord名字 **{ $name }**。
link-show-name = 对外显示我的Discord名字
link-hide-name = 对外隐藏我的Discord名字
link-unlink = 解除关联
link-bad-code = 这不是代码。代码形如 `K7QM-3XPD`，可在网页的“**在其他设备上玩**”中找到。
link-unknown-code = 代码有误、已用过或已超过十分钟。请在网页上重新获取。
link-taken = 这位玩家已关联另一个Discord用户。请先在网页上解除关联。
link-alone = 你还没有关联网页上的玩家。
unlink-title = 解除与网页的关联？
unlink-warning = 你的游戏、连续纪录和战绩会留给网页上的玩家，这里则从头开始。以后可以再次关联。
unlink-keep = 保持关联
unlink-done = 已解除关联。你的游戏保留在网页上的玩家名下。

forget-title = 删除你的数据？
forget-warning = 这会删除你在所有服务器上的游戏、战绩、连续纪录和排行榜名次；如已关联，网页和所有设备上的也会删除。你将退出所有同桌游戏，且无法恢复。已发出的消息仍会留在频道中。
forget-keep = 保留我的数据
forget-erase = 全部删除
forget-done = 各处保存的你的数据已全部删除。
forget-kept = 没有删除任何数据。

alt-won = { $game }，获胜。桌面已清空。得分{ DIGITS($score) }。
alt-won-strokes = { $game }，获胜。桌面已清空。杆数{ $strokes }。
alt-opening = { $game }。{ $waste }。
alt-over = 游戏已结束。
alt-any-card = 任何露出的牌都可以出。
alt-stock = 牌堆{ $count }张。
alt-progress = 得分{ DIGITS($score) }，连牌{ $run }张，还剩{ $count }张。
alt-progress-strokes = 杆数{ $strokes }，连牌{ $run }张，还剩{ $count }张。
alt-column = 第{ $number }列：{ $card }。
alt-column-covering = 第{ $number }列：{ $card }，下面是{ $ranks }。
alt-tips = 第1排（峰顶）：{ $cards }。
alt-row = 第{ $number }排：{ $cards }。
alt-covered = 被压的{ $rank }
alt-hidden = 暗牌
alt-gap = 空位
