<script setup lang="ts">
import { formatDuration, formatList, formatScore, nameVariant } from '@longrun/words';
import { say as sayOfBadges } from '@longrun/words/badges';
import { say } from '@longrun/words/meaning';
import { computed } from 'vue';
import BadgeEmblem from '../badges/BadgeEmblem.vue';
import { listBadges } from '../badges/badges.ts';
import type { PastGame } from '../storage/past-game.ts';
import { listNotes, type Note } from './meaning.ts';

const { game, earlier, cardsLeft } = defineProps<{
  game: PastGame;
  earlier: readonly PastGame[];
  cardsLeft: number;
}>();

const notes = computed(() => listNotes(game, cardsLeft, earlier));
const badges = computed(() =>
  listBadges([...earlier, game]).flatMap(({ id, earnedBy }) => (earnedBy === game ? id : [])),
);
const badgeNames = computed(() =>
  formatList(
    badges.value.map((id) => sayOfBadges(id)),
    'and',
  ),
);

function describe(note: Note): string {
  switch (note.kind) {
    case 'first-win':
      return say(note.kind);
    case 'first-win-here':
      return say(note.kind, { game: nameVariant(game.variant) });
    case 'best-score':
      return say(note.kind, { before: formatScore(game, note.before) });
    case 'best-time':
      return say(note.kind, { before: formatDuration(note.before) });
    case 'close':
    case 'cleared':
      return say(note.kind, { count: note.count, all: note.all });
    default:
      return say(note.kind, { count: note.count });
  }
}
</script>

<template>
  <div v-if="notes.length + badges.length > 0" class="meaning" :class="notes[0]?.kind">
    <p v-for="note in notes" :key="note.kind" class="note">{{ describe(note) }}</p>
    <p v-if="badges[0]" class="badges">
      <BadgeEmblem :id="badges[0]" earned />
      <span>
        <small class="soft">{{ sayOfBadges('new', { count: badges.length }) }}</small>
        {{ ' ' }}<b>{{ badgeNames }}</b>
      </span>
    </p>
  </div>
</template>

<style scoped>
.meaning {
  display: grid;
  gap: 2px;
  line-height: 1.25;
}

.note:first-child {
  color: var(--accent);
  font-weight: 700;
}

.badges {
  display: flex;
  align-items: center;
  gap: 10px;
  margin-block: 4px;
}

small {
  display: block;
}

svg {
  width: 48px;
}

.first-win {
  padding: 10px 12px 6px;
  border: 2px solid #e3b955;
  border-radius: 14px;
  background: #e3b95526;
}

.first-win svg {
  width: 60px;
}
</style>
