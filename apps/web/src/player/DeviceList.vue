<script setup lang="ts">
import { formatDay } from '@longrun/words';
import { say } from '@longrun/words/player';
import { confirm } from '../controls/confirm.ts';
import { readAnswer, api } from '../server/api.ts';
import RequestStatus from '../server/RequestStatus.vue';
import { useRequest } from '../server/use-request.ts';
import type { Device } from './account.ts';
import { leavePlayer } from './identity.ts';

const { devices } = defineProps<{ devices: readonly Device[] }>();
const emit = defineEmits<{ changed: [] }>();

const request = useRequest();

function nameDevice({ label }: Device): string {
  return label ?? say('devices-unnamed');
}

async function remove(device: Device): Promise<void> {
  const agreed = await confirm({
    title: say('devices-remove-title'),
    text: say('devices-remove-text', { device: nameDevice(device) }),
    yes: say('devices-remove'),
  });
  if (!agreed) return;
  await request.run(async () => {
    await readAnswer(api.players.me.devices[':id'].$delete({ param: { id: device.id } }));
    if (device.current) await leavePlayer('removed');
  });
  emit('changed');
}
</script>

<template>
  <section>
    <h3>{{ say('devices-title') }}</h3>
    <ul>
      <li v-for="device in devices" :key="device.id">
        <span>
          {{ nameDevice(device) }}
          <small class="soft">
            {{
              device.current
                ? say('devices-this')
                : say('devices-used', { day: formatDay(Date.parse(device.usedAt)) })
            }}
          </small>
        </span>
        <button
          v-if="devices.length > 1"
          class="button"
          :aria-label="say('devices-remove-named', { device: nameDevice(device) })"
          @click="remove(device)"
        >
          {{ say('devices-remove') }}
        </button>
      </li>
    </ul>
    <RequestStatus :request />
  </section>
</template>

<style scoped>
ul {
  display: grid;
  gap: 8px;
  padding: 0;
  list-style: none;
}

li {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  justify-content: space-between;
  gap: 4px 8px;
}

small {
  display: block;
}
</style>
