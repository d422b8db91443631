<script setup lang="ts">
import { casual, retry } from '../casual/casual-game.ts';
import ShareButton from '../controls/ShareButton.vue';
import { dealLink, replayLink } from '../links/link.ts';
import { dialog, finishGame, screen, show } from './navigation.ts';
import { applyUpdate, update } from '../offline/offline.ts';
import ModalSheet from '../controls/ModalSheet.vue';

function finish(): void {
  finishGame.value?.();
  dialog.value = null;
}
</script>

<template>
  <ModalSheet title="Longrun">
    <div class="list">
      <button class="button" @click="dialog = 'statistics'">Statistics</button>
      <button class="button" @click="dialog = 'devices'">Play on another device</button>
      <button class="button" @click="dialog = 'settings'">Settings</button>
      <button class="button" @click="dialog = 'keys'">Keyboard</button>
      <button v-if="update" class="button primary" @click="applyUpdate">
        Update Longrun; your game is kept
      </button>
    </div>
    <div class="list">
      <h3>This game</h3>
      <template v-if="screen.name === 'casual'">
        <ShareButton label="Share this deal" :path="dealLink(casual.game.setup)" />
        <button v-if="casual.game.moves.length > 0" class="button" @click="retry()">
          Retry from the start
        </button>
      </template>
      <button v-else class="button" @click="show({ name: 'casual' })">Back to my own game</button>
      <ShareButton
        v-if="screen.name === 'review'"
        label="Share this replay"
        :path="replayLink(screen.game)"
      />
      <button v-if="finishGame" class="button" @click="finish">Finish and keep this score</button>
    </div>
    <p class="soft">
      No ads, no account and no tracking. Your games stay on this device; only dailies use the
      server.
    </p>
  </ModalSheet>
</template>

<style scoped>
.list {
  display: grid;
  gap: 8px;
}
</style>
