title = Como jogar bem
lead = Quando mais de uma carta servir, siga o primeiro destes conselhos que as diferencie.
free-most = Jogue a carta que revela mais cartas ocultas.
lowest-row =
    { $shape ->
        [columns] Tire da coluna mais longa, para que nenhuma carta fique enterrada no fim.
       *[peaks] Jogue da fileira mais baixa. Desmonte os picos juntos, em vez de correr por um só.
    }
longest-run = Pense adiante e jogue a carta que inicia a maior sequência.
few-neighbours = Conte o descarte. Jogue a carta que tem menos cartas restantes sobre as quais servir, pois ela pode não ter outra chance.
measured = Cada conselho fez vencer mais partidas quando testado em dezenas de milhares de mãos.
