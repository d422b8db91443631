<script setup lang="ts">
import { variantOf, VARIANTS, type VariantId } from '@longrun/engine';
import { schemeOf } from '@longrun/scoring';
import { formatPoints, formatPrice, nameVariant } from '@longrun/words';
import { say } from '@longrun/words/rules';
import { computed, ref } from 'vue';
import ModalSheet from '../controls/ModalSheet.vue';
import VariantShape from '../picker/VariantShape.vue';
import { settings } from '../settings/settings.ts';
import PlayingCard from '../table/PlayingCard.vue';

const EXAMPLE_RUN = ['7H', '8S', '9D', '8C'] as const;

const { first } = defineProps<{ first: VariantId }>();

const id = ref(first);
const pointsShown = ref(!settings.calm);
const variant = computed(() => variantOf(id.value));
const scheme = computed(() => schemeOf(id.value));
const hasJokers = computed(() => variant.value.offeredJokers.length > 1);

const points = computed(() => {
  const { card, group, win, stockCard, joker, undo, repeatedUndo } = scheme.value;
  const run = { first: card, second: 2 * card, third: 3 * card };
  const bonuses: [string, number][] = [
    [say('points-group', { shape: variant.value.shape }), group],
    [say('points-win'), win],
    [say('points-stock'), stockCard],
  ];
  return [
    [say('points-run'), say('points-run-figures', run)],
    ...bonuses
      .filter(([, worth]) => worth !== 0)
      .map(([label, worth]) => [label, formatPoints(worth)]),
    ...(hasJokers.value ? [[say('points-joker'), formatPrice(id.value, joker)]] : []),
    [say('points-undo'), formatPrice(id.value, undo)],
    ...(repeatedUndo === undo
      ? []
      : [[say('points-repeated-undo'), formatPrice(id.value, repeatedUndo)]]),
  ];
});
</script>

<template>
  <ModalSheet :title="say('title', { game: nameVariant(id) })" wide>
    <div class="halves">
      <section>
        <VariantShape :variant />
        <ul>
          <li>
            <b>{{ say('goal', { count: variant.slots.length }) }}</b>
          </li>
          <li>{{ say('play-a-card') }}</li>
          <li>{{ say(variant.wrap ? 'kings-wrap' : 'kings-stop') }}</li>
          <li v-if="variant.faceDown">{{ say('face-down') }}</li>
          <li v-if="variant.firstWaste === null">{{ say('empty-waste') }}</li>
          <li>
            {{ variant.stock > 0 ? say('stock', { count: variant.stock }) : say('no-stock') }}
          </li>
          <li v-if="hasJokers">{{ say('joker') }}</li>
        </ul>
      </section>
      <section>
        <figure>
          <div v-for="(card, place) in EXAMPLE_RUN" :key="card">
            <PlayingCard :card compact />
            <template v-if="place === 0">{{ say('example-waste') }}</template>
            <template v-else-if="pointsShown">{{ formatPoints(scheme.card * place) }}</template>
          </div>
          <figcaption class="soft">{{ say('example-run') }}</figcaption>
        </figure>
        <table v-if="pointsShown" class="rows" :aria-label="say('points')">
          <tbody>
            <tr v-for="[label, worth] in points" :key="label">
              <th scope="row">{{ label }}</th>
              <td class="figure">{{ worth }}</td>
            </tr>
          </tbody>
        </table>
        <button v-else class="button" @click="pointsShown = true">{{ say('show-points') }}</button>
        <p>
          {{ say('par') }}
          <template v-if="scheme.winOutranksScore">{{ say('win-outranks') }}</template>
        </p>
        <label class="field">
          {{ say('other-game') }}
          <select v-model="id">
            <option v-for="other in VARIANTS" :key="other.id" :value="other.id">
              {{ nameVariant(other.id) }}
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
