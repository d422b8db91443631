<script setup lang="ts">
import { say } from '@longrun/words/badges';
import { computed } from 'vue';
import LineIcon from '../controls/LineIcon.vue';
import { dialog } from '../shell/navigation.ts';
import type { PastGame } from '../storage/past-game.ts';
import BadgeEmblem from './BadgeEmblem.vue';
import { listBadges } from './badges.ts';

const { games } = defineProps<{ games: readonly PastGame[] }>();

const badges = computed(() => listBadges(games));
const count = computed(() => badges.value.filter(({ earnedBy }) => earnedBy).length);
const latest = computed(() =>
  [...badges.value]
    .sort((a, b) => (b.earnedBy?.finishedAt ?? -1) - (a.earnedBy?.finishedAt ?? -1))
    .slice(0, 3),
);
</script>

<template>
  <button class="button" aria-haspopup="dialog" @click="dialog = 'badges'">
    <span class="name">
      {{ say('title') }}
      <small class="soft">{{ say('earned', { count, all: badges.length }) }}</small>
    </span>
    <BadgeEmblem
      v-for="{ id, earnedBy } in latest"
      :id
      :key="id"
      class="emblem"
      :earned="!!earnedBy"
    />
    <LineIcon name="forward" />
  </button>
</template>

<style scoped>
.button {
  gap: 2px;
  padding: 4px 6px 4px 12px;
}

.name {
  flex: 1;
  line-height: 1.2;
  text-align: left;
}

small {
  display: block;
  font-weight: 400;
}

.emblem {
  width: 38px;
}
</style>
