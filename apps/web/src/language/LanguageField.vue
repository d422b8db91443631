<script setup lang="ts">
import { isLanguage, LANGUAGES } from '@longrun/words';
import { say as sayOfCasual } from '@longrun/words/casual';
import { say } from '@longrun/words/settings';
import { computed, useId } from 'vue';
import { changeSettings, settings } from '../settings/settings.ts';
import GlobeIcon from './GlobeIcon.vue';
import { languageFailed } from './language.ts';

const id = useId();
const chosen = computed({
  get: () => (isLanguage(settings.language) ? settings.language : ''),
  set: (language: string) => changeSettings({ language }),
});
</script>

<template>
  <div class="field">
    <label :for="id"><GlobeIcon /> {{ say('language') }}</label>
    <select :id v-model="chosen">
      <option value="">{{ say('language-automatic') }}</option>
      <option v-for="(name, code) in LANGUAGES" :key="code" :value="code" :lang="code">
        {{ name }}
      </option>
    </select>
    <p v-if="languageFailed" class="fault" role="alert">{{ sayOfCasual('part-not-loaded') }}</p>
  </div>
</template>

<style scoped>
label {
  display: flex;
  align-items: center;
  gap: 6px;
}
</style>
