### Glossary. Sentences are polite (です・ます); buttons and goals are plain.
### tableau 場札 (as a place, 場), stock 山札, waste 台札, free or exposed 手前の, rank 数字, suit マーク,
### play 出す, draw めくる (as a noun, 山札めくり), turn up 表になる, clear 取りきる, peak 峰,
### run 連鎖, deal 配札, layout 配置, board 盤面, position 局面, row 段, column 列, par パー, stroke 打,
### joker ジョーカー, hint ヒント, help 手助け, undo 戻す, redo 進める, retry やり直す, review 振り返り,
### coach コーチ, solver 解析機能, daily デイリー, challenge チャレンジ (to a friend, 挑戦状), puzzle パズル,
### match 対戦, race レース, table テーブル, course コース, hole ホール, round ラウンド,
### streak 連勝 (of days, 連続日数; in general, 連続記録), statistics 成績, link 連携.

rank =
    { $rank ->
        [1] エース
        [2] 2
        [3] 3
        [4] 4
        [5] 5
        [6] 6
        [7] 7
        [8] 8
        [9] 9
        [10] 10
        [11] ジャック
        [12] クイーン
       *[13] キング
    }
any-of-rank =
    { $rank ->
        [1] エース
        [11] ジャック
        [12] クイーン
        [13] キング
       *[other] { $rank }
    }
card =
    { $suit ->
        [C] クラブの{ rank }
        [D] ダイヤの{ rank }
        [H] ハートの{ rank }
       *[S] スペードの{ rank }
    }

variant-tripeaks = トライピークス
variant-tripeaks-open = オープン・トライピークス
variant-golf = ゴルフ
variant-golf-tripeaks = ゴルフ・トライピークス
variant-golf-relaxed = リラックス・ゴルフ
variant-golf-classic = クラシック・ゴルフ
variant-black-hole = ブラックホール
variant-all-in-a-row = オール・イン・ア・ロウ
variant-golf-dead-king = デッドキング・ゴルフ
variant-elevator = エレベーター
game-with-house-rules = { $variant }（ハウスルール）

deal = 配札 { DIGITS($deal) }
pasted-board = 貼り付けた盤面
jokers =
    { $jokers ->
        [0] ジョーカーなし
        [1] ジョーカー1枚
       *[unlimited] ジョーカー無制限
    }
options-with-undo = { jokers }、「戻す」あり
options-without-undo = { jokers }、「戻す」なし
free = 減点なし

move-draw = 山札めくり
move-joker = ジョーカー
move-undo = 「戻す」
move-resign = 終了

points = { $points }点
strokes = { $strokes }打
over-par =
    { $strokes ->
        [0] イーブンパー
       *[other] { $strokes }オーバー
    }

score-cards = 出したカード
score-left = 残ったカード
score-peaks = 登った峰
score-draws = 山札めくり
score-groups =
    { $shape ->
        [peaks] 取りきったピラミッド
        [drawn] 取りきったブロック
       *[columns] 取りきった列
    }
score-win = 勝利ボーナス
score-stock = 残った山札
score-jokers = ジョーカー
score-undos = 戻した回数
