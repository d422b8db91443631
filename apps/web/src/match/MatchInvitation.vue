<script setup lang="ts">
import type { MatchView } from '@longrun/match';
import { say } from '@longrun/words/friends';
import ShareButton from '../controls/ShareButton.vue';
import { matchLink } from '../links/link.ts';
import { readSiteAddress } from '../links/site-address.ts';
import QrCode from '../player/QrCode.vue';
import SpelledCode from '../player/SpelledCode.vue';
import { nameMatch } from './matches.ts';

defineProps<{ match: MatchView }>();

const { host, origin } = readSiteAddress();
</script>

<template>
  <QrCode :text="origin + matchLink(match.id)" :label="say('invite-picture')" />
  <ShareButton
    :label="say('invite-share')"
    :text="say('invite-text', { heading: nameMatch(match) })"
    :path="matchLink(match.id)"
  />
  <SpelledCode :code="match.id" />
  <p class="soft">{{ say('invite-steps', { site: host }) }}</p>
</template>
