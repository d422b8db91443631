game = ゲーム
one-deal = 1ゲーム
nine-holes = 9ホール
make-live = レース
make-live-note = 全員が同じ配札を同時にプレイします（最長10分）。
make-table = テーブル
make-table-note = 1つのゲームを、交代しながら進めます。
make-table-no-stock = このゲームには山札がないため、めくって交代することができません。
make-leisure = 挑戦状
make-leisure-note = あなたは今プレイし、友だちは同じ配札を1日以内にプレイします。
make-live-round-note = 全員が同じ9ホールを同時に回ります（最長30分）。
make-table-round-note = ラウンドでは、各自が自分のカードでプレイします。
make-leisure-round-note = あなたは今プレイし、友だちは同じ9ホールを1日以内に回ります。
friends-expected = 誘う人数
race-coach = 今すぐコーチとレース
add-coach = コーチを加える
strength-gentle = やさしい
strength-steady = ふつう
strength-sharp = つよい
code-field = 友だちのコードをお持ちですか？
code-open = 開く
recent = 最近の対戦
heading =
    { $kind ->
        [table] { $game }のテーブル
        [leisure] { $game }の挑戦状
       *[live] { $game }のレース
    }
heading-round =
    { $kind ->
        [leisure] { $course }の挑戦状
       *[live] { $course }のラウンド
    }
recent-match = { $heading }（{ $day }）

invited = { $host }さんからの招待です。
join = 参加する
no-account = アカウントは不要です。名前はほかのプレイヤーに表示されます。
no-match = 対戦が見つかりません

invite-title = 友だちを招待
invite-text = Longrunで一緒に遊びましょう：{ $heading }
invite-share = リンクを共有
invite-picture = この対戦へのリンクのQRコード
invite-steps = コードを伝えても招待できます。{ $site } の「友だちと遊ぶ」で入力してもらってください。
invite-done = 遊ぶ
players = プレイヤー
tag-you = あなた
tag-host = ホスト
tag-coach = CPU
tag-left = 退席
remove = 外す
remove-named = { $name }さんを外す
remove-title = { $name }さんを外しますか？
remove-text = 外された人は、この対戦に再び参加できません。
start = 開始
waiting-for-host = { $host }さんが開始するのを待っています。
take-over = ホストを引き継ぐ
starting-in = 開始まで
give-up-seat = 退席する
leave-title = 退席しますか？
leave-text = ほかの人はそのまま続けます。席が空いていれば、リンクから戻れます。
leave-text-host = 次のプレイヤーがホストになります。席が空いていれば、リンクから戻れます。

race-subtitle = レース
race-subtitle-timed =
    { $kind ->
        [leisure] 挑戦状 · { $time }
       *[live] レース · { $time }
    }
time-left = 残り{ $time }
time-ends = { $time }まで
clock-runs = 時計は進んでいます（{ $time }）。
table-subtitle = テーブル
leave = 退席
standings = 順位
rivals = ほかのプレイヤー
progress = 残り{ $cards } · { $score }
progress-hole = { $hole }番ホール · { $score }
progress-cleared = クリア · { $score }
progress-finished = 終了 · { $score }
finish-warning = 今のスコアで確定し、このレースは続けられなくなります。
waiting-for-rivals = お疲れさまでした。全員が終えると順位が決まります。
reconnecting = 再接続しています。データは失われません。
your-turn = あなたの番です。
your-turn-title = あなたの番 · Longrun
their-turn = { $name }さんの番です。
their-turn-after = { $name }さんの番です。直前の手は{ $move }でした。
skip = 飛ばす
end-table-warning = テーブルの全員のゲームが終了します。
table-won = { $score }で、みんなの勝ちです。
table-lost = { $score }でゲーム終了です。

shared-win = 同点で1位
winner = { $name }さんの勝ち
column-place = 順位
column-player = プレイヤー
column-left = 残り
hole-done = 終了
card-of = 表示するスコアカード
column-score = スコア
column-wins = 勝数
par = パー
par-inexact = 暫定パー
graph = 1手ごとのスコア
compare = 比べる相手
parted-at-once = 1手目で分かれました。あなたは{ $mine }、{ $name }さんは{ $theirs }でした。
parted = { $count }手目までは{ $name }さんと同じでした。台札が{ $waste }の場面で、あなたは{ $mine }、{ $name }さんは{ $theirs }を選びました。
never-parted = { $name }さんとまったく同じ手順でした。
stopping = 終了
review-theirs = 相手のゲームを振り返る
rematch = 再戦
rematch-ready = 再戦の準備ができました。
rematch-join = 再戦に参加
