<script setup lang="ts">
import { say } from '@longrun/words/table';
import LineIcon from '../controls/LineIcon.vue';
import { dialog } from '../shell/navigation.ts';

defineProps<{ title: string; subtitle: string }>();

const DOORS = [
  { name: 'friends', icon: 'friends' },
  { name: 'dailies', icon: 'daily' },
  { name: 'rules', icon: 'rules' },
  { name: 'menu', icon: 'menu' },
] as const;
</script>

<template>
  <h1 class="title">
    <button aria-haspopup="dialog" @click="dialog = 'picker'">
      <span class="name">{{ title }} <LineIcon name="down" /></span>
      <small class="soft">{{ subtitle }}</small>
    </button>
  </h1>
  <nav class="doors" :aria-label="say('site-name')">
    <button
      v-for="{ name, icon } in DOORS"
      :key="name"
      :class="name"
      aria-haspopup="dialog"
      @click="dialog = name"
    >
      <LineIcon :name="icon" />
      {{ say(`door-${name}`) }}
    </button>
  </nav>
</template>

<style scoped>
.title {
  grid-area: title;
  align-self: center;
  min-width: 0;
  font-size: clamp(1.05rem, 2.2vmin + 0.5rem, 1.5rem);
  line-height: 1.15;
}

.title button {
  max-width: 100%;
  min-height: 44px;
  padding: 0 4px;
  border-radius: 10px;
  text-align: left;
}

.name {
  display: flex;
  align-items: center;
  gap: 2px;
}

small {
  display: block;
  overflow: hidden;
  font-size: 0.8125rem;
  font-weight: 400;
  text-overflow: ellipsis;
  white-space: nowrap;
}

.doors {
  display: flex;
  grid-area: doors;
  align-self: center;
  justify-content: flex-end;
  gap: clamp(0px, 1vw - 3px, 14px);
}

.doors button {
  display: grid;
  place-content: center;
  justify-items: center;
  min-width: 44px;
  min-height: 44px;
  padding: 0 3px;
  border-radius: 10px;
  font-size: min(0.8125rem, 5.4vw);
  font-weight: 500;
}

/* A deal's number is no use cut short. */
@media (max-width: 23.4em) {
  small {
    white-space: normal;
  }
}

/* Where a fourth door would squeeze the title, the menu has it. */
@media (max-width: 23.4em), (max-height: 520px) and (orientation: landscape) {
  .doors .friends {
    display: none;
  }
}

@media (max-height: 520px) and (orientation: landscape) {
  .name {
    font-size: min(1.05rem, 2.8vw);
    white-space: nowrap;
  }
}

@media (hover: hover) {
  button:hover {
    color: var(--accent);
  }
}
</style>
