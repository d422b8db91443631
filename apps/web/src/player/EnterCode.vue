<script setup lang="ts">
import { say } from '@longrun/words/player';
import { computed, onMounted, ref, useTemplateRef } from 'vue';
import { readAnswer, api } from '../server/api.ts';
import RequestStatus from '../server/RequestStatus.vue';
import { useRequest } from '../server/use-request.ts';
import { fetchAccount } from './account.ts';
import { joinPlayer } from './player.ts';
import { syncAfterLinking } from './sync.ts';

const { offered } = defineProps<{ offered: string }>();
defineEmits<{ done: [] }>();

const typed = ref(offered);
const joining = ref(false);
const joined = ref('');
const request = useRequest();
const field = useTemplateRef('field');
const ownerName = ref('');
const question = computed(() =>
  ownerName.value
    ? say('join-ask-named', { name: ownerName.value })
    : say(offered ? 'join-ask' : 'join-where'),
);

/** A link may have come from anyone, so the page says whose it is before the player agrees. */
async function nameOwner(): Promise<void> {
  const param = { code: encodeURIComponent(offered) };
  const owner = await request.run(() => readAnswer(api.links[':code'].$get({ param })));
  if (owner) ownerName.value = owner.name;
}

onMounted(() => (offered ? nameOwner() : field.value?.focus()));

async function join(): Promise<void> {
  if (joining.value) return;
  joining.value = true;
  await request.run(async () => {
    await joinPlayer(typed.value);
    // The code is spent by now, so nothing that follows may look like a failure to link.
    const [account] = await Promise.all([fetchAccount().catch(() => null), syncAfterLinking()]);
    joined.value = account ? say('join-done', { name: account.name }) : say('code-used');
  });
  joining.value = false;
}
</script>

<template>
  <template v-if="joined">
    <p role="status">{{ joined }}</p>
    <button class="button primary" @click="$emit('done')">{{ say('player-done') }}</button>
  </template>
  <form v-else @submit.prevent="join">
    <p>{{ question }}</p>
    <label class="field">
      {{ say('join-field') }}
      <input
        ref="field"
        v-model="typed"
        autocapitalize="characters"
        autocomplete="off"
        autocorrect="off"
        spellcheck="false"
        maxlength="100"
        required
      />
    </label>
    <RequestStatus :request />
    <p class="soft">{{ say('join-warning') }}</p>
    <div class="buttons">
      <button type="button" class="button" @click="$emit('done')">
        {{ say(offered ? 'join-no' : 'player-back') }}
      </button>
      <button class="button primary" :aria-disabled="joining">
        {{ say('join-yes') }}
      </button>
    </div>
  </form>
</template>

<style scoped>
form {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 14px;
}

.field > input {
  font-family: ui-monospace, Menlo, Consolas, monospace;
  font-size: 1.1rem;
  text-transform: uppercase;
}

.button {
  flex: 1 1 auto;
}
</style>
