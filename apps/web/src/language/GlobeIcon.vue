<!-- Marks the way to the languages for whoever cannot read this one. The first table loads every
  icon of LineIcon, so it is not among them. -->
<template>
  <svg viewBox="0 0 24 24" aria-hidden="true">
    <circle cx="12" cy="12" r="9" />
    <ellipse cx="12" cy="12" rx="4" ry="9" />
    <path d="M3.6 9h16.8M3.6 15h16.8" />
  </svg>
</template>

<style scoped>
svg {
  flex: none;
  width: 22px;
  height: 22px;
  fill: none;
  stroke: var(--accent);
  stroke-width: 1.6;
}
</style>
