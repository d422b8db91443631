command-round = Juega nueve hoyos: a solas, con amigos o en la ronda semanal
option-course = Qué campo (por defecto: verlos todos)
option-kind = Por defecto, a solas
kind-alone = A solas
kind-live = Con amigos, en vivo: 30 minutos
kind-leisure = Con amigos, sin prisa: a lo largo de un día
kind-leaderboard = Clasificación de esta semana

choose-title = Una ronda de nueve hoyos
choose-hint = Pulsa un campo para jugarlo a solas. Para invitar a este canal, usa `/solitaire ronda` con un `tipo` «Con amigos».
weekly-has-course = La ronda de esta semana es en el campo { $course }. Pídela sin `campo`.

title-live = Ronda en el campo { $course }
title-leisure = Ronda en el campo { $course }, sin prisa
live-note = Todos juegan los mismos nueve hoyos a la vez, hasta 30 minutos. Gana quien dé menos golpes.
leisure-note = Todos juegan los mismos nueve hoyos, a lo largo de un día. Gana quien dé menos golpes.
seat-teeing-off = Hoyo { $hole }
seat-playing =
    { $played ->
        [one] { $strokes } tras 1 hoyo
       *[other] { $strokes } tras { $played } hoyos
    }
seat-done = { $strokes }, terminó
marks = El maestro hizo **{ $coach }**. El par es **{ $par }**.
open-another = Abre otra con `/solitaire ronda`.

title-hole = Hoyo { $hole } de { $holes }: { $name }
so-far = Antes de este hoyo **{ $strokes }**
round-total = Terminaste la ronda con **{ $strokes }**.
hole-done = El hoyo está anotado en tu tarjeta.
next-up = Sigue el hoyo { $hole }: { $name }.
footer-resume = Sal cuando quieras: con /solitaire continuar vuelves

weekly-title = Ronda de la semana del { $week }
weekly-one-attempt = Todos reciben los mismos nueve repartos. Tienes un solo intento, aquí o en la web, que empieza al pulsar «Empezar». Puedes salir y volver toda la semana.
weekly-closes = Cierra { $when }.
weekly-last-week = Empezaste esta ronda la semana pasada. Termínala y luego pide la de esta semana.
weekly-nobody-yet = Nadie la ha terminado aún.
weekly-nobody = Nadie jugó esta ronda.
button-begin = Empezar
button-week-before = Semana anterior
