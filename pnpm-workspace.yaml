packages:
  - packages/*
  - apps/*
  - test

allowBuilds:
  esbuild: true
  workerd: true

updateNotifier: false
verifyDepsBeforeRun: false

overrides:
  # It only reports each install to its makers.
  swagger-ui-dist>@scarf/scarf: '-'
