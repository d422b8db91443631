not-your-game = これは{ $name }さんのゲームです。
not-offered = この種類のゲームではできません。
not-seated = まだ席がありません。先に参加してください。
not-host = ホストの{ $name }さんだけができる操作です。
not-your-turn = { $name }さんの番です。山札をめくると交代します。
own-turn = あなたの番です。山札をめくると交代します。
too-soon = 番を飛ばせるのは、2分間操作がないときです。
match-full = { $seats }席すべて埋まっています。
too-few-players = レースには2人以上必要です。友だちを招待するか、コーチを加えてください。
not-started = この対戦はまだ始まっていません。
already-started = この対戦はすでに始まっています。
match-over = この対戦は終了しました。
match-not-over = この対戦はまだ終わっていません。
unknown-seat = そのプレイヤーはもういません。
removed = ホストがあなたをこの対戦から外しました。
stale-version = ゲームが先に進んでいます。これが現在の状態です。
daily-closed = このデイリーは締め切りました。
unknown-match = このコードの対戦はありません。コードを確かめるか、新しいコードをもらってください。途中の対戦の保存期間は30日です。

coach-name =
    { $strength ->
        [gentle] やさしいコーチ
        [sharp] つよいコーチ
       *[steady] ふつうのコーチ
    }
