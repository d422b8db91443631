layout = Desenho
layout-usual = O normal
layout-own = O seu
covered = Cartas cobertas
face-up = À vista
face-down = Ocultas
kings = Reis
kings-wrap = Ligação
kings-stop = Limite
kings-dead = Bloqueio
kings-wrap-note = Rei e ás se ligam
kings-stop-note = Rei e ás não se ligam
kings-dead-note = Nenhuma carta vai sobre um rei
scoring = Pontuação
scoring-peaks = Picos
scoring-golf = Golf
scoring-golf-peaks = Golf com picos
scoring-strokes = Tacadas
scoring-hogue = Hogue
scoring-arcade = Arcade
scoring-peaks-note = Sequências longas rendem, e vencer sempre supera perder
scoring-golf-note = Vencer dá bônus; curingas e desfazer custam pontos
scoring-golf-peaks-note = Como Golf, mas as sequências valem o dobro
scoring-strokes-note = Cada carta que sobra é uma tacada; quanto menos, melhor
scoring-hogue-note = A do inventor: picos rendem e comprar custa
scoring-arcade-note = Muitos pontos por sequências longas e por picos

changed-hole = desenho { $hole }
changed-layout = desenho próprio de { $count } cartas
changed-face-up = cartas à vista
changed-face-down = cartas ocultas
changed-kings =
    { $kings ->
        [wrap] reis com ligação
        [stop] reis com limite
       *[dead] reis com bloqueio
    }
changed-scoring = pontuação { $scoring }
changes = Regras da casa: { $changes }
game-and-changes = { $variant } ({ $changes })

more-options = Mais opções
reset = Redefinir
reset-label = Redefinir as regras da casa
