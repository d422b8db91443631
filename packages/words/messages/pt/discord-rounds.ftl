command-round = Jogue nove buracos: individual, com amigos ou na rodada semanal
option-course = Qual campo (padrão: ver todos)
option-kind = Por padrão, individual
kind-alone = Individual
kind-live = Com amigos, ao vivo: 30 minutos
kind-leisure = Com amigos, sem pressa: em até um dia
kind-leaderboard = Classificação desta semana

choose-title = Uma rodada de nove buracos
choose-hint = Toque em um campo para uma rodada individual. Para convidar este canal, use `/solitaire rodada` com um `tipo` “Com amigos”.
weekly-has-course = A rodada desta semana é no campo { $course }. Peça-a sem `campo`.

title-live = Rodada no campo { $course }
title-leisure = Rodada no campo { $course }, sem pressa
live-note = Todos jogam os mesmos nove buracos ao mesmo tempo, por até 30 minutos. Vence quem der menos tacadas.
leisure-note = Todos jogam os mesmos nove buracos, em até um dia. Vence quem der menos tacadas.
seat-teeing-off = Buraco { $hole }
seat-playing =
    { $played ->
        [1] { $strokes } após 1 buraco
       *[other] { $strokes } após { $played } buracos
    }
seat-done = { $strokes }, terminou
marks = O mestre fez **{ $coach }**. O par é **{ $par }**.
open-another = Abra outra com `/solitaire rodada`.

title-hole = Buraco { $hole } de { $holes }: { $name }
so-far = Antes deste buraco **{ $strokes }**
round-total = Você fechou a rodada com **{ $strokes }**.
hole-done = O buraco está anotado no seu cartão.
next-up = O próximo é o buraco { $hole }, { $name }.
footer-resume = Saia quando quiser: /solitaire continuar traz você de volta

weekly-title = Rodada da semana de { $week }
weekly-one-attempt = Todos recebem as mesmas nove mãos. Você tem uma só tentativa, aqui ou na web, que começa ao tocar em “Começar”. Pode sair e voltar a semana toda.
weekly-closes = Fecha { $when }.
weekly-last-week = Você começou esta rodada na semana passada. Termine-a e depois peça a desta semana.
weekly-nobody-yet = Ninguém terminou ainda.
weekly-nobody = Ninguém jogou esta rodada.
button-begin = Começar
button-week-before = Semana anterior
