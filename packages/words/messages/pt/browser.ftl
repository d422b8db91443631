too-old = Este navegador é antigo demais para o Longrun. Atualize-o, ou atualize seu telefone ou tablet nas configurações.
scripts-off = O Longrun precisa de JavaScript para dar as cartas. Ative-o nas configurações do navegador.
