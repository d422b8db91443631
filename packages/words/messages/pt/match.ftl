not-your-game = Esta partida é de { $name }.
not-offered = Isso não pode ser feito neste tipo de partida.
not-seated = Você não tem lugar aqui. Entre primeiro.
not-host = Só o anfitrião, { $name }, pode fazer isso.
not-your-turn = É a vez de { $name }, até comprar.
own-turn = É a sua própria vez. Comprar passa a vez.
too-soon = Um jogador pode ser pulado após dois minutos sem jogar.
match-full = Os { $seats } lugares estão ocupados.
too-few-players = Uma corrida precisa de mais um jogador. Convide um amigo ou dê um lugar ao mestre.
not-started = Esta disputa ainda não começou.
already-started = Esta disputa já começou.
match-over = Esta disputa terminou.
match-not-over = Esta disputa ainda não terminou.
unknown-seat = Esse jogador já não está aqui.
removed = O anfitrião removeu você desta disputa.
stale-version = A partida avançou. Agora está assim.
daily-closed = Esta diária já fechou.
unknown-match = Não há disputa com este código. Confira-o ou peça outro: uma disputa não terminada fica guardada por 30 dias.

coach-name =
    { $strength ->
        [gentle] Mestre gentil
        [sharp] Mestre astuto
       *[steady] Mestre firme
    }
