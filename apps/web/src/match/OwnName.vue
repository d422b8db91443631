<script setup lang="ts">
// Renames the player, and their seat with them.
import type { MatchView } from '@longrun/match';
import PlayerName from '../player/PlayerName.vue';
import { changeSeat, findOwnSeat } from './matches.ts';
import { useMatchRequest } from './use-match-request.ts';

defineProps<{ match: MatchView }>();
const emit = defineEmits<{ change: [match: MatchView] }>();

const { send } = useMatchRequest((renamed) => emit('change', renamed));
</script>

<template>
  <PlayerName
    :name="findOwnSeat(match)?.name ?? ''"
    @renamed="send(() => changeSeat(match, 'join'))"
  />
</template>
