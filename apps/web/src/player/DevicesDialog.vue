<script setup lang="ts">
import ModalSheet from '../controls/ModalSheet.vue';
</script>

<template>
  <ModalSheet title="Play on another device" />
</template>
