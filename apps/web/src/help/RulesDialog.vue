<script setup lang="ts">
import { rulesOf, VARIANTS, type RulesSource, type VariantId } from '@longrun/engine';
import { countsStrokes } from '@longrun/scoring';
import {
  explainPlay,
  explainResults,
  formatCardWorth,
  joinSentences,
  listPoints,
} from '@longrun/words';
import { describeHouseRules, listTips, nameGame, nameScoring } from '@longrun/words';
import { say } from '@longrun/words/rules';
import { say as sayOfTips } from '@longrun/words/tips';
import { computed, ref } from 'vue';
import LineIcon from '../controls/LineIcon.vue';
import ModalSheet from '../controls/ModalSheet.vue';
import VariantShape from '../picker/VariantShape.vue';
import { settings } from '../settings/settings.ts';
import PlayingCard from '../table/PlayingCard.vue';

const EXAMPLE_RUN = ['7H', '8S', '9D', '8C'] as const;

const { first } = defineProps<{ first: RulesSource }>();

const inForce = rulesOf(first);
const offered = inForce.house ? [inForce, ...VARIANTS] : VARIANTS;
const shown = ref<VariantId | 'house'>(inForce.house ? 'house' : inForce.id);
const pointsShown = ref(!settings.calm);
const variant = computed(() => (shown.value === 'house' ? inForce : rulesOf(shown.value)));
const play = computed(() => explainPlay(variant.value));
const tips = computed(() => listTips(variant.value));
</script>

<template>
  <ModalSheet :title="say('title', { game: nameGame(variant) })" wide>
    <div class="halves">
      <section>
        <VariantShape :variant />
        <p v-if="variant.house" class="soft">{{ describeHouseRules(variant) }}</p>
        <ul>
          <li>
            <b>{{ play[0] }}</b>
          </li>
          <li v-for="sentence in play.slice(1)" :key="sentence">{{ sentence }}</li>
        </ul>
        <details v-if="tips.length > 0">
          <summary>{{ sayOfTips('title') }} <LineIcon name="down" /></summary>
          <p>{{ sayOfTips('lead') }}</p>
          <ol>
            <li v-for="tip in tips" :key="tip">{{ tip }}</li>
          </ol>
          <p class="soft">{{ sayOfTips('measured') }}</p>
        </details>
      </section>
      <section>
        <figure>
          <div v-for="(card, place) in EXAMPLE_RUN" :key="card">
            <PlayingCard :card compact />
            <template v-if="place === 0">{{ say('example-waste') }}</template>
            <template v-else-if="pointsShown">{{ formatCardWorth(variant, place) }}</template>
          </div>
          <figcaption class="soft">{{ say('example-run') }}</figcaption>
        </figure>
        <table
          v-if="pointsShown"
          class="rows"
          :aria-label="countsStrokes(variant) ? nameScoring('strokes') : say('points')"
        >
          <tbody>
            <tr v-for="[label, worth] in listPoints(variant)" :key="label">
              <th scope="row">{{ label }}</th>
              <td class="figure">{{ worth }}</td>
            </tr>
          </tbody>
        </table>
        <button v-else class="button" @click="pointsShown = true">{{ say('show-points') }}</button>
        <p>{{ joinSentences(explainResults(variant)) }}</p>
        <label class="field">
          {{ say('other-game') }}
          <select v-model="shown">
            <option
              v-for="(other, index) in offered"
              :key="index"
              :value="other.house ? 'house' : other.id"
            >
              {{ nameGame(other) }}
            </option>
          </select>
        </label>
      </section>
    </div>
  </ModalSheet>
</template>

<style scoped src="../controls/disclosure.css"></style>

<style scoped>
.halves {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(17rem, 100%), 1fr));
  align-items: start;
  gap: 16px 32px;
}

section,
ul,
ol {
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

ol {
  gap: 6px;
  margin: 0;
  padding-left: 1.4em;
}

details > p,
details > ol {
  margin-top: 8px;
}

figure {
  display: flex;
  flex-wrap: wrap;
  justify-content: center;
  gap: 4px 10px;
  font-weight: 600;
  text-align: center;
}

figure .card {
  width: 3.6rem;
  margin-inline: auto;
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
