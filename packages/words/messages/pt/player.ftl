player-intro = Seu nome, sua série e suas partidas terminadas podem ser os mesmos no telefone, no tablet e no computador. Não é preciso conta nem senha.
player-back = Voltar
player-done = Pronto

code-show = Mostrar um código
code-steps = No outro aparelho, aponte a câmera para a imagem. Ou abra { $site } nele, escolha “Menu”, “Jogar em outro aparelho” e “Tenho um código”, e digite este código.
code-picture = Código QR que abre o Longrun no seu outro aparelho
code-valid = O código funciona uma só vez, até { $time }. Não o passe a ninguém. Depois de usado, suas partidas terminadas ficam guardadas também no servidor.
code-discord = Para o Discord, digite lá /solitaire vincular e informe este código.
code-expired = Este código expirou.
code-renew = Mostrar outro código
code-used = Vinculado. Seu nome, sua série e suas partidas terminadas agora são os mesmos nos dois lugares.

join-enter = Tenho um código
join-field = Código ou chave de recuperação
join-where = Digite o código que aparece no outro aparelho ou no Discord, ou a chave de recuperação que você anotou.
join-ask = Vincular este aparelho ao que mostrou o código?
join-ask-named = Este código é de { $name }. É você? Então vincule este aparelho.
join-warning = As partidas dos dois são reunidas no servidor, e isso não pode ser desfeito. Só continue se o código for seu.
join-yes = Vincular este aparelho
join-no = Agora não
join-done = Vinculado. Você é { $name } também neste aparelho, com a mesma série e as mesmas partidas terminadas.

devices-title = Seus aparelhos
devices-unnamed = Um aparelho
devices-this = Este aparelho
devices-used = Último uso: { $day }
devices-remove = Remover
devices-remove-named = Remover { $device }
devices-remove-title = Remover este aparelho?
devices-remove-text = { $device } mantém as partidas que tem, mas não recebe novas nem pode mais jogar como você. Você pode vinculá-lo de novo com um código.
device-removed = Este aparelho já não está vinculado a um jogador. As partidas dele ficam guardadas.

backup-title = Se você perder este aparelho
backup-off = Fora as diárias, suas partidas estão só neste aparelho.
backup-on = Suas partidas terminadas têm cópia de segurança no servidor.
backup-behind = Algumas partidas ainda não chegaram ao servidor. Serão enviadas automaticamente.
backup-start = Fazer cópia de segurança
key-none = Uma chave de recuperação em papel leva seu nome, sua série e suas partidas a um aparelho novo. Ela precisa da cópia de segurança, e a ativa.
key-made = Você tem uma chave de recuperação.
key-make = Criar chave de recuperação
key-replace = Criar uma chave nova
key-replace-title = Trocar sua chave de recuperação?
key-replace-text = A chave que você anotou antes vai deixar de funcionar.
key-replace-yes = Trocar
key-title = Sua chave de recuperação
key-write = Anote esta chave em um papel e guarde-o em lugar seguro. Ela só é mostrada agora.
key-use = Em um aparelho novo, abra { $site }, escolha “Menu”, “Jogar em outro aparelho” e “Tenho um código”, e digite a chave. Quem a tiver pode jogar como você.
key-written = Já anotei

discord-title = Discord
discord-how = Para ser o mesmo jogador no Discord, digite lá /solitaire vincular. Ele dá um código para digitar aqui, ou aceita um que você mostre aqui.
discord-linked = Vinculado a { $name } no Discord.
discord-show-name = Usar meu nome do Discord nas classificações
discord-show-name-note = Caso contrário, só seus servidores do Discord o veem.
discord-unlink = Desvincular o Discord
discord-unlink-title = Desvincular o Discord?
discord-unlink-text = Sua série e suas partidas ficam com este aparelho. No Discord, você começa do zero.
discord-unlink-yes = Desvincular

name-field = Seu nome
name-rename = Mudar
name-saved = Seu nome agora é { $name }.

erase = Apagar todos os meus dados
erase-title = Apagar tudo?
erase-text-all = Seu nome, sua série, suas diárias, seu nível nos enigmas e todas as partidas terminadas são apagados do servidor e de cada um dos seus aparelhos. Isso não pode ser desfeito.
erase-text-dailies = Seu nome, sua série e suas diárias são apagados do servidor e deste aparelho. As outras partidas ficam aqui. Isso não pode ser desfeito.
erase-yes = Apagar de vez
erase-no = Manter
player-erased = Seu nome, sua série e suas partidas no servidor foram apagados, aqui também.
erase-history-failed = Não foi possível apagar as partidas terminadas deste aparelho, porque o armazenamento está bloqueado.
