command-round = 9ホールを回る（ひとりで、友だちと、または今週のラウンド）
option-course = コース（省略時：一覧を表示）
option-kind = 省略時はひとり
kind-alone = ひとりで
kind-live = 友だちと、リアルタイム：30分
kind-leisure = 友だちと、のんびり：1日以内
kind-leaderboard = 今週のランキング

choose-title = 9ホールのラウンド
choose-hint = コースを押すと、ひとりで回れます。このチャンネルの人を誘うには、`/solitaire ラウンド` の `形式` で「友だちと」を選んでください。
weekly-has-course = 今週のラウンドのコースは「{ $course }」です。`コース` は指定しないでください。

title-live = { $course }のラウンド
title-leisure = { $course }のラウンド（のんびり）
live-note = 全員が同じ9ホールを同時に回ります（最長30分）。打数が最も少ない人の勝ちです。
leisure-note = 全員が同じ9ホールを1日以内に回ります。打数が最も少ない人の勝ちです。
seat-teeing-off = { $hole }番ホール
seat-playing = { $played }ホールを終えて{ $strokes }
seat-done = { $strokes }で終了
marks = コーチは **{ $coach }**、パーは **{ $par }** です。
open-another = `/solitaire ラウンド` で新しいラウンドを開けます。

title-hole = ホール { $hole } / { $holes }：{ $name }
so-far = 前のホールまで **{ $strokes }**
round-total = **{ $strokes }** で回りました。
hole-done = このホールをスコアカードに記録しました。
next-up = 次は{ $hole }番ホール「{ $name }」です。
footer-resume = いつでも中断できます。/solitaire 再開 で再開

weekly-title = { $week }の週のラウンド
weekly-one-attempt = 9つの配札は全員同じです。挑戦はこことウェブを合わせて1回だけで、「開始」を押すと始まります。週の間はいつでも中断・再開できます。
weekly-closes = 締め切り：{ $when }
weekly-last-week = これは先週始めたラウンドです。終えてから、今週のラウンドをもう一度呼び出してください。
weekly-nobody-yet = 終えた人はまだいません。
weekly-nobody = このラウンドを回った人はいませんでした。
button-begin = 開始
button-week-before = 前の週
