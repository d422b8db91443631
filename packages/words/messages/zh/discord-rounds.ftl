command-round = 打九洞：独自玩、和朋友玩，或参加本周九洞赛
option-course = 选择球场（默认：查看全部）
option-kind = 默认为独自玩
kind-alone = 独自玩
kind-live = 和朋友玩，实时：30分钟
kind-leisure = 和朋友玩，悠闲：一天之内
kind-leaderboard = 本周排行榜

choose-title = 一轮九洞赛
choose-hint = 按一个球场即可独自玩。要邀请本频道的人，请用 `/solitaire 九洞赛`，并在 `方式` 中选“和朋友玩”。
weekly-has-course = 本周九洞赛的球场是{ $course }，请不要填写 `球场`。

title-live = { $course }九洞赛
title-leisure = { $course }九洞赛（悠闲）
live-note = 大家同时打相同的九个洞，限时30分钟。杆数最少者获胜。
leisure-note = 大家在一天之内打相同的九个洞。杆数最少者获胜。
seat-teeing-off = 第{ $hole }洞
seat-playing = { $played }洞共{ $strokes }
seat-done = { $strokes }，已完成
marks = 教练的成绩是 **{ $coach }**，标杆是 **{ $par }**。
open-another = 可用 `/solitaire 九洞赛` 再开一轮。

title-hole = 第{ $hole }/{ $holes }洞：{ $name }
so-far = 本洞之前 **{ $strokes }**
round-total = 你本轮的成绩是 **{ $strokes }**。
hole-done = 本洞已记入记分卡。
next-up = 接下来是第{ $hole }洞：{ $name }。
footer-resume = 随时可以离开，用 /solitaire 继续 即可回来

weekly-title = { $week }当周的九洞赛
weekly-one-attempt = 九个牌局人人相同。这里和网页上共只有一次机会，按“开始”即算参加。一周之内可以随时离开再回来。
weekly-closes = 截止时间：{ $when }。
weekly-last-week = 这一轮是你上周开始的。请先打完，再来参加本周的。
weekly-nobody-yet = 还没有人打完。
weekly-nobody = 没有人参加这一轮。
button-begin = 开始
button-week-before = 上一周
