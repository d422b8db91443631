<script setup lang="ts">
import { formatDay } from '@longrun/words';
import { say } from '@longrun/words/badges';
import { say as sayOfStatistics } from '@longrun/words/statistics';
import { computed } from 'vue';
import ModalSheet from '../controls/ModalSheet.vue';
import { useHistory } from '../statistics/use-history.ts';
import BadgeEmblem from './BadgeEmblem.vue';
import { listBadges, type Badge } from './badges.ts';

const { games, fault } = useHistory();
const badges = computed(() => listBadges(games.value ?? []));
const earned = computed(() => badges.value.filter(({ earnedBy }) => earnedBy));
const groups = computed(() => [
  {
    title: say('earned', { count: earned.value.length, all: badges.value.length }),
    badges: earned.value,
  },
  { title: say('to-earn'), badges: badges.value.filter(({ earnedBy }) => !earnedBy) },
]);

function describeProgress({ id, progress, target }: Badge): string {
  return id === 'par' || id === 'near-par'
    ? say('progress-share', { share: progress / 100 })
    : say('progress', { progress, target });
}
</script>

<template>
  <ModalSheet :title="say('title')" wide>
    <p v-if="fault" class="fault" role="alert">{{ fault }}</p>
    <p v-else-if="!games" class="soft" role="status">{{ sayOfStatistics('loading') }}</p>
    <template v-else>
      <section v-for="group in groups.filter((each) => each.badges.length > 0)" :key="group.title">
        <h3>{{ group.title }}</h3>
        <ul>
          <li v-for="badge in group.badges" :key="badge.id">
            <BadgeEmblem :id="badge.id" :earned="badge.earnedBy !== null" />
            <div>
              <b>{{ say(badge.id) }}</b>
              <p>{{ say(`${badge.id}-how`, { count: badge.target }) }}</p>
              <p v-if="badge.earnedBy" class="soft">
                {{ say('earned-on', { day: formatDay(badge.earnedBy.finishedAt) }) }}
              </p>
              <p v-else-if="badge.progress > 0" class="progress soft">
                <span class="meter">
                  <span :style="{ width: `${(100 * badge.progress) / badge.target}%` }" />
                </span>
                {{ describeProgress(badge) }}
              </p>
            </div>
          </li>
        </ul>
      </section>
      <p class="soft">{{ say('what-counts') }}</p>
    </template>
  </ModalSheet>
</template>

<style scoped src="../styles/meter.css"></style>
<style scoped>
ul {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(min(17rem, 100%), 1fr));
  gap: 14px 20px;
  margin-top: 10px;
  padding: 0;
  list-style: none;
}

li {
  display: grid;
  grid-template-columns: 60px minmax(0, 1fr);
  align-items: center;
  gap: 12px;
  line-height: 1.25;
}

li > svg {
  width: 100%;
}

li p {
  font-size: 0.9375rem;
}

.progress {
  display: flex;
  align-items: center;
  gap: 8px;
}

.meter {
  flex: 1;
}
</style>
