<script setup lang="ts">
import { variantOf, VARIANTS, type VariantId } from '@longrun/engine';
import { schemeOf } from '@longrun/scoring';
import { computed, ref } from 'vue';
import { formatPoints, formatPrice } from '../format.ts';
import PlayingCard from '../table/PlayingCard.vue';
import ModalSheet from '../controls/ModalSheet.vue';
import VariantShape from '../picker/VariantShape.vue';

const EXAMPLE_RUN = ['7H', '8S', '9D', '8C'] as const;

const { first } = defineProps<{ first: VariantId }>();

const id = ref(first);
const variant = computed(() => variantOf(id.value));
const scheme = computed(() => schemeOf(id.value));
const hasJokers = computed(() => variant.value.offeredJokers.length > 1);

const points = computed(() => {
  const { card, group, win, stockCard, joker, undo, repeatedUndo } = scheme.value;
  const bonuses: [string, number][] = [
    [`Each ${variant.value.shape === 'peaks' ? 'pyramid' : 'column'} cleared`, group],
    ['Winning', win],
    ['Each card left in the stock, on a win', stockCard],
  ];
  return [
    ['Cards in a run', `${[1, 2, 3].map((place) => formatPoints(card * place)).join(', ')}…`],
    ...bonuses
      .filter(([, worth]) => worth !== 0)
      .map(([label, worth]) => [label, formatPoints(worth)]),
    ...(hasJokers.value ? [['A joker', formatPrice(joker)]] : []),
    ['An undo', formatPrice(undo)],
    ...(repeatedUndo === undo
      ? []
      : [['An undo straight after another', formatPrice(repeatedUndo)]]),
  ];
});
</script>

<template>
  <ModalSheet :title="`How to play ${variant.name}`" wide>
    <div class="halves">
      <section>
        <VariantShape :variant />
        <ul>
          <li>
            <b>Clear all {{ variant.slots.length }} cards to win.</b>
          </li>
          <li>
            A card that nothing covers is free. Tap one that is one rank higher or lower than the
            top of the waste, the face-up pile. Suits do not matter.
          </li>
          <li v-if="variant.wrap">A king goes on an ace, and an ace on a king.</li>
          <li v-else>
            A king does not go on an ace, nor an ace on a king. A queen may go on a king.
          </li>
          <li v-if="variant.faceDown">A face-down card turns up once it is free.</li>
          <li v-if="variant.firstWaste === null">
            The waste starts empty, and takes any free card.
          </li>
          <li v-if="variant.stock > 0">
            Tap the stock to turn a new card. That ends your run. There are {{ variant.stock }}, and
            you go through them once.
          </li>
          <li v-else>There is no stock: the whole game is one run.</li>
          <li v-if="hasJokers">
            A joker, if your game has one, ends the run, and any free card may follow it.
          </li>
        </ul>
      </section>
      <section>
        <figure>
          <div v-for="(card, place) in EXAMPLE_RUN" :key="card">
            <PlayingCard :card compact />
            {{ place === 0 ? 'waste' : formatPoints(scheme.card * place) }}
          </div>
          <figcaption class="soft">On a 7, the run 8, 9, 8 goes up and down.</figcaption>
        </figure>
        <table class="rows" aria-label="Points">
          <tbody>
            <tr v-for="[label, worth] in points" :key="label">
              <th scope="row">{{ label }}</th>
              <td class="figure">{{ worth }}</td>
            </tr>
          </tbody>
        </table>
        <p>
          <b>Par</b> is the best result the deal allows, with every card known.
          <template v-if="scheme.winOutranksScore"
            >Any win ranks above any loss, whatever the score.</template
          >
        </p>
        <label class="field">
          Rules of another game
          <select v-model="id">
            <option v-for="other in VARIANTS" :key="other.id" :value="other.id">
              {{ other.name }}
            </option>
          </select>
        </label>
      </section>
    </div>
  </ModalSheet>
</template>

<style scoped>
.halves {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(17rem, 100%), 1fr));
  align-items: start;
  gap: 16px 32px;
}

section,
ul {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 12px;
}

.shape {
  width: 100%;
  max-height: 150px;
}

ul {
  gap: 6px;
  padding-left: 1.1em;
}

figure {
  display: flex;
  flex-wrap: wrap;
  justify-content: center;
  gap: 4px 10px;
  font-weight: 600;
  text-align: center;
}

figure div {
  width: 3.6rem;
}

figcaption {
  flex-basis: 100%;
  font-weight: 400;
}

@media (max-width: 19em) {
  .rows .figure {
    white-space: normal;
  }
}
</style>
