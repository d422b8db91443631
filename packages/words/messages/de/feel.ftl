medal = Folge

offer = Folgen können eine Melodie spielen. Töne einschalten?
offer-yes = Ja
offer-no = Nein

drawing = Nichts passt. Ich ziehe für dich …
drawn-already = Diese Karte wurde gerade für dich gezogen.
said-drawn = Für dich gezogen: { $cards }.
