subject-draw = 山札めくり
subject-joker = ジョーカー
subject-undo = 「戻す」
subject-resign = 終了

lost-win =
    { $jokers ->
        [left] { $move }で、ジョーカーなしでの勝ちがなくなりました。
       *[none] { $move }で、勝ちがなくなりました。
    }
lost-win-for-now =
    { $jokers ->
        [left] { $move }で、ジョーカーなしでの勝ちがいったんなくなりました。
       *[none] { $move }で、勝ちがいったんなくなりました。
    }
lost-win-with-joker = { $move }で、ジョーカーを使っても勝てなくなりました。
regained-win =
    { $jokers ->
        [left] 手を戻したので、またジョーカーなしで勝てるようになりました。
       *[none] 手を戻したので、また勝てるようになりました。
    }
gave-up-points = { $move }で{ $amount }損をしました。
gave-up-at-least = { $move }で少なくとも{ $amount }損をしました。
gave-up-nothing = { $move }による損はありません。
gave-up-nothing-found = 解析した範囲では、{ $move }による損はありません。
kept-win = { $move }なら勝ちが残りました。
was-better = { $move }のほうがよい手でした。
hidden = ただし、見えないカードしだいでした。

cleared = 場札をすべて取りきりました。
ended = ゲームはここで終了です。
unfinished = ゲームはここまでしか進んでいません。
unwinnable =
    { $jokers ->
        [left] ジョーカーなしでは勝てない配札でした。
       *[none] 勝てない配札でした。
    }

comes-next = 次の手は{ $move }です。
stop-is-best = ここで終了するのが最善です。
stop-is-best-found = ここで終了するよりよい手は見つかりませんでした。

subtitle = 振り返り · { $deal }
at-move = { $move } / { $moves }手 · { $score }
at-end = 終了 · { $score }
at-best-line = 最善手順 { $shown } / { $moves } · { $score }
at-winning-line = 勝つ手順 { $shown } / { $moves } · { $score }

reach-unknown = 到達可能：…
reach = 到達可能：{ $score }
reach-at-least = 到達可能：{ $score }か、さらに好成績
reach-no-win = 到達可能：{ $score }（勝ちなし）
reach-final = 最終スコア：{ $score }
reach-winning-line =
    { $jokers ->
        [left] ジョーカーなしの勝ち：{ $score }
       *[none] この勝ち方：{ $score }
    }
with-par = { $reach } · パー { $par }
mark-lost = 勝ち消滅
mark-joker-needed = 要ジョーカー
slider = 手数
slider-value = 全{ $moves }手のうち{ $move }手目まで。{ $caption }

step-back = 1手前へ
step-forward = 1手先へ
play = 再生
pause = 一時停止
best-line = 最善手順
show-how = 手順を見る
as-played = 実際の手順
take-over = 続きを遊ぶ
done = 完了
studying = ゲームを解析中…
seeking-line = 最善手順を探しています…
over-here = ゲームはここで終わっています。先に、前の手へ戻ってください。
