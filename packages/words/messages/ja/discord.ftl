command = トライピークスとゴルフのソリティア
command-play = ひとりでゲームを始める
command-table = チャンネルのみんなで交代しながら遊ぶテーブルを開く
command-daily = 今日の配札を自分だけの画面でプレイする
command-leaderboard = このサーバーのデイリーの結果を見る
command-resume = 途中のゲームの盤面をもう一度投稿する
command-stats = 自分の勝ち数と記録を見る
command-rules = 遊び方と得点のしくみを読む
command-link = こことウェブで同じプレイヤーとして遊ぶ
command-forget-me = こことウェブに保存された自分のデータをすべて消去する
option-variant = ゲームの種類（省略時：{ $game }）
option-deal = 配札番号（例：617）
option-jokers = ジョーカーの枚数（省略時：そのゲームの標準）
option-winnable = 勝てる配札にする（省略時：はい）
option-difficulty = 勝てる配札の難易度（省略時：指定なし）
option-private = ゲームを自分だけに表示する（省略時：いいえ）
option-public = チャンネルに公開する（省略時：いいえ）
option-layout = ホール名、または図（# はカード、. はすき間、/ は段の区切り）
option-facedown = 下のカードを裏向きにするかどうか
option-kings = キングの上に出せるカードと、キングを出せる場所
option-scoring = 得点方式
option-choice = { $name }：{ $note }
option-day = どの日のデイリーか、または週・月の合計（省略時：今日）
option-code = ウェブページのコード（省略時：ウェブで入力するコードを発行）
today = 今日
yesterday = 昨日

fault = こちらで問題が起きました。ゲームは最後に保存した状態のままです。少し待ってからもう一度お試しください。
too-fast = 操作が集中したため、処理しませんでした。1分ほど待ってからもう一度お試しください。
dailies-off = このボットの運営者が設定していないため、デイリーはありません。
unknown-command = そのコマンドはありません。`/solitaire プレイ` をお試しください。
unknown-button = そのボタンは使えません。`/solitaire 再開` をお試しください。
unknown-game = そのゲームはもう保存されていません。`/solitaire プレイ` で新しく始められます。
for-someone-else = これはほかの人への質問です。
start-your-own = `/solitaire プレイ` で自分のゲームを始められます。
not-yours = これはほかの人のゲームです。
open-another-table = `/solitaire テーブル` で新しいテーブルを開けます。
try-again = { $when }にもう一度お試しください。
only-host-ends = このテーブルを終了できるのは、ホストの{ $name }さんか、メッセージを管理できるメンバーだけです。
only-for = { $games }でのみ使えます。
jokers-offered =
    { $most ->
        [0] { $game }ではジョーカーを使いません。
        [1] { $game }のジョーカーは、なしか1枚です。
       *[unlimited] { $game }のジョーカーは、なし、1枚、無制限のいずれかです。
    }
deal-or-winnable = 配札番号でカードが決まるため、`配札番号` と `勝てる配札` はどちらか一方だけ指定してください。
difficulty-alone = 難易度を指定すると勝てる配札が選ばれるため、`配札番号` と `勝てる配札` は指定しないでください。
table-needs-server = テーブルはサーバーのチャンネルでのみ開けます。ここでは `/solitaire プレイ` をお試しください。
leaderboard-needs-server = ランキングはサーバーごとにあります。サーバー内で呼び出してください。
nothing-to-resume = 途中のゲームはありません。`/solitaire プレイ` で始められます。
finish-daily-first = 先にデイリーを終えてください。
already-shared = この結果はすでにここで共有しています。

someone = 名無し
owner = {"**"}{ $name }**さんのゲーム
figure-score = スコア **{ $points }**
figure-strokes = 打数 **{ $strokes }**
figure-run = 連鎖 **{ $count }**
figure-next = 次の1枚 **{ $worth }**
figure-stock = 山札 **{ $count }**
figure-jokers =
    { $count ->
        [unlimited] ジョーカー **無制限**
       *[other] ジョーカー **{ $count }**
    }
figure-cards-left = 残り枚数 **{ $count }**
figure-share = パーの **{ SHARE($share) }**
stuck =
    { $ways ->
        [both] 出せるカードも山札もありません。ジョーカーを出すか、手を戻すか、ここで終了できます。
        [joker] 出せるカードも山札もありません。ジョーカーを出すか、ここで終了できます。
        [undo] 出せるカードも山札もありません。手を戻すか、ここで終了できます。
       *[none] このゲームは手数の上限に達しました。
    }
footer-winnable = 勝てる配札
footer-retry = やり直し：成績に入りません
notice-earlier-board = 古い盤面のボタンだったため、何も出していません。現在の盤面はこちらです。
notice-drawn =
    { $count ->
        [1] { $cards }をめくりました。
       *[other] { $count }枚めくりました：{ $cards }
    }
notice-dealt = 次のゲームが始まりました。盤面が見当たらないときは `/solitaire 再開` を使ってください。
notice-skipped = { $name }さんの番を飛ばしました。
notice-yesterday = これは昨日始めたデイリーです。終えてから、今日のデイリーをもう一度呼び出してください。

turn = {"**"}{ $name }**さんの番です。山札をめくると交代します。
table-empty = テーブルには誰もいません。「**参加**」を押すと引き継げます。
more-who-left = ほか、退席した{ $count }人
table-rules-title = テーブルでは
table-rules = 連鎖1回ごとに交代します。山札をめくると次の人の番になり、ジョーカーなら自分の番が続きます。得点は手を進めた人に入り、手は戻せません。勝ち負けは全員一緒です。
other-games = ほかのゲーム：{ $games }

button-priced = { $label } { $price }
button-more-cards = ほかのカード
button-no-card = 出せるカードなし
button-draw = めくる（{ $count }）
button-until = 出せるまでめくる
button-until-priced = 出せるまでめくる（1枚ごとに{ $price }）
button-review = ウェブで振り返る
button-resign = あきらめる
button-join = 参加
button-skip = 応答のない人を飛ばす
button-end-table = テーブルを終了

ask-retry = このゲームをあきらめて、同じ配札でやり直しますか？
ask-new = このゲームをあきらめて、新しく配りますか？
ask-end-table = テーブルの全員のゲームを終了しますか？
ask-kept = 何も変更していません。続きをどうぞ。
ask-done =
    { $action ->
        [retry] 同じ配札を最初から始めます。
        [new] 新しく配りました。
       *[resign] ゲームを終了しました。
    }
ask-too-late = 確認中にゲームが進んだため、そのままにしました。

end-won = 🏆 **クリア！**
end-lost = {"**"}ゲーム終了**（残り{ $count }枚）
end-line = { $label }：**{ $points }**
end-line-counted = { $label }（{ $count }）：**{ $points }**
end-longest-run = 最長連鎖：{ $count }
end-par = パーは{ $score }です。
end-par-for-win = 勝った場合のパーは{ $score }です。
end-par-inexact = パーは確定していません。見つかった最善手順では{ $score }です。
end-moment = { $number }手目：{ $verdict }

daily-closes = このデイリーの締め切りは{ $when }です。
daily-everywhere = 配札は全員同じです。`/solitaire 連携` を使うと、こことウェブで同じ挑戦を続けられます。
result-won = {"**"}{ $name }**さんがクリアしました 🏆
result-lost = {"**"}{ $name }**さんは残り{ $count }枚でした
result-streak = { $count }日連続
result-footer = /solitaire デイリー で遊べます
leaderboard-nobody-yet = ここではまだ誰も終えていません。`/solitaire デイリー` で一番乗りしましょう。
leaderboard-nobody = ここでは誰もプレイしませんでした。
leaderboard-players = このサーバーの参加者：{ $count }人

stats-none = 終了したゲームはまだありません。`/solitaire プレイ` で始められます。
stats-of = {"**"}{ $name }**さんのゲーム
stats-none-of = 終了したゲームはまだありません。
stats-won = {"**"}{ $played }**戦 **{ $won }**勝
stats-daily-streak = デイリー連続 **{ $current }**日（最高{ $best }日）
stats-tables = テーブル **{ $played }**戦 **{ $won }**勝
stats-more-kinds = ほかに{ $count }種類のゲームがあります。
stats-lost = { $score }（負け）

link-title = Discordとウェブ
link-code = ウェブページのメニューで「**ほかの端末で遊ぶ**」、「**コードを入力**」の順に選び、次のコードを入力してください。
link-code-warning = 使えるのは1回だけで、有効期限は{ $when }です。入力した人はあなたとして遊べるので、誰にも教えないでください。
link-other-way = ページにコードが表示されている場合は、`/solitaire 連携` の `コード` に指定してください。
link-joined = こことウェブで同じプレイヤーになりました。デイリー、連続記録、成績は共通です。
link-name-hidden = 参加中のDiscordサーバーの外では、**{ $name }** と表示されます。Discordの名前は表示されません。
link-name-shown = 参加中のDiscordサーバーの外でも、Discordの名前 **{ $name }** で表示されます。
link-show-name = 外でもDiscordの名前を表示
link-hide-name = 外ではDiscordの名前を隠す
link-unlink = 連携を解除
link-bad-code = コードの形式が違います。コードは `K7QM-3XPD` のような形で、ウェブページの「**ほかの端末で遊ぶ**」で表示できます。
link-unknown-code = コードが間違っているか、使用済みか、発行から10分を過ぎています。ウェブページで新しいコードを表示してください。
link-taken = そのプレイヤーは別のDiscordユーザーと連携しています。先にウェブページで連携を解除してください。
link-alone = ウェブのプレイヤーとは連携していません。
unlink-title = ウェブとの連携を解除しますか？
unlink-warning = ゲーム、連続記録、成績はウェブのプレイヤーに残り、ここでは最初からになります。あとでまた連携できます。
unlink-keep = 連携したままにする
unlink-done = 連携を解除しました。ゲームはウェブのプレイヤーに残っています。

forget-title = データを消去しますか？
forget-warning = ゲーム、成績、連続記録、ランキングの順位を、すべてのサーバーから消去します。連携している場合は、ウェブとすべての端末からも消去します。すべてのテーブルから退席となり、元には戻せません。投稿済みのメッセージはチャンネルに残ります。
forget-keep = データを残す
forget-erase = すべて消去
forget-done = 保存されていたあなたのデータを、すべての場所から消去しました。
forget-kept = 何も消去していません。

alt-won = { $game }、勝ち。場札をすべて取りきりました。スコア{ DIGITS($score) }。
alt-won-strokes = { $game }、勝ち。場札をすべて取りきりました。打数{ $strokes }。
alt-opening = { $game }。{ $waste }。
alt-over = ゲームは終了しました。
alt-any-card = 手前のカードならどれでも出せます。
alt-stock = 山札{ $count }枚。
alt-progress = スコア{ DIGITS($score) }、{ $run }連鎖、残り{ $count }枚。
alt-progress-strokes = 打数{ $strokes }、{ $run }連鎖、残り{ $count }枚。
alt-column = { $number }列目：{ $card }。
alt-column-covering = { $number }列目：{ $card }、その下に{ $ranks }。
alt-tips = 1段目（頂上）：{ $cards }。
alt-row = { $number }段目：{ $cards }。
alt-covered = 下にある{ $rank }
alt-hidden = 裏向き
alt-gap = 空き
