player-intro = 名前、連続記録、終了したゲームを、スマートフォン、タブレット、パソコンで共通にできます。アカウントもパスワードも不要です。
player-back = 戻る
player-done = 完了

code-show = コードを表示
code-steps = もう一方の端末のカメラでこの画像を読み取ってください。または、その端末で { $site } を開き、「メニュー」「ほかの端末で遊ぶ」「コードを入力」の順に選んで、このコードを入力します。
code-picture = もう一方の端末でLongrunを開くQRコード
code-valid = コードは{ $time }まで、1回だけ使えます。人には教えないでください。使うと、終了したゲームがサーバーにも保存されます。
code-discord = Discordでは、/solitaire 連携 と入力してこのコードを指定します。
code-expired = このコードは期限切れです。
code-renew = 新しいコードを表示
code-used = 連携しました。名前、連続記録、終了したゲームが両方で共通になりました。

join-enter = コードを入力
join-field = コードまたは復元キー
join-where = もう一方の端末かDiscordに表示されたコード、または紙に控えた復元キーを入力してください。
join-ask = このコードを表示した端末と連携しますか？
join-ask-named = これは{ $name }さんのコードです。ご本人なら、この端末を連携してください。
join-warning = 両方のゲームがサーバーで1つにまとめられ、元には戻せません。ご自分のコードの場合だけ進めてください。
join-yes = この端末を連携
join-no = 今はしない
join-done = 連携しました。この端末でも{ $name }さんとして、連続記録と終了したゲームを引き継ぎます。

devices-title = お使いの端末
devices-unnamed = 名前のない端末
devices-this = この端末
devices-used = 最終使用：{ $day }
devices-remove = 解除
devices-remove-named = { $device }を解除
devices-remove-title = この端末の連携を解除しますか？
devices-remove-text = { $device }にあるゲームは残りますが、新しいゲームは届かず、あなたとしては遊べなくなります。コードを使えば、また連携できます。
device-removed = この端末とプレイヤーの連携は解除されました。端末にあるゲームは残っています。

backup-title = この端末をなくしたときのために
backup-off = デイリー以外のゲームは、この端末にしかありません。
backup-on = 終了したゲームはサーバーにバックアップされています。
backup-behind = まだサーバーに届いていないゲームがあります。自動で送信されます。
backup-start = ゲームをバックアップ
key-none = 復元キーを紙に控えておくと、名前、連続記録、ゲームを新しい端末に引き継げます。バックアップが必要なので、あわせてオンになります。
key-made = 復元キーは作成済みです。
key-make = 復元キーを作る
key-replace = 復元キーを作り直す
key-replace-title = 復元キーを作り直しますか？
key-replace-text = 以前に控えたキーは使えなくなります。
key-replace-yes = 作り直す
key-title = あなたの復元キー
key-write = このキーを紙に控えて、安全な場所に保管してください。表示されるのは今だけです。
key-use = 新しい端末で { $site } を開き、「メニュー」「ほかの端末で遊ぶ」「コードを入力」の順に選んで、キーを入力します。キーを知っている人は誰でも、あなたとして遊べます。
key-written = 控えました

discord-title = Discord
discord-how = Discordでも同じプレイヤーとして遊ぶには、Discordで /solitaire 連携 と入力します。表示されたコードをここに入力するか、ここで表示したコードをDiscordで指定してください。
discord-linked = Discordの{ $name }さんと連携しています。
discord-show-name = ランキングでDiscordの名前を使う
discord-show-name-note = オフの場合、参加中のDiscordサーバーでのみ表示されます。
discord-unlink = Discordの連携を解除
discord-unlink-title = Discordの連携を解除しますか？
discord-unlink-text = 連続記録とゲームはこの端末に残ります。Discordでは新しいプレイヤーとして始まります。
discord-unlink-yes = 解除

name-field = あなたの名前
name-rename = 変更
name-saved = 名前を「{ $name }」に変更しました。

erase = 自分のデータをすべて消去
erase-title = すべて消去しますか？
erase-text-all = 名前、連続記録、デイリー、パズルのレート、終了したすべてのゲームを、サーバーとすべての端末から消去します。元には戻せません。
erase-text-dailies = 名前、連続記録、デイリーを、サーバーとこの端末から消去します。ほかのゲームはこの端末に残ります。元には戻せません。
erase-yes = 完全に消去
erase-no = 残す
player-erased = サーバーにあった名前、連続記録、ゲームを消去し、この端末からも消去しました。
erase-history-failed = 保存領域が使えないため、この端末の終了したゲームは消去できませんでした。
