medal = Sequência

offer = As sequências podem tocar uma melodia. Ativar os sons?
offer-yes = Sim
offer-no = Não

drawing = Nada serve. Comprando para você…
drawn-already = Essa carta acabou de ser comprada para você.
said-drawn = Compra automática: { $cards }.
