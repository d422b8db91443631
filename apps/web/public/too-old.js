// In ES5, for any browser. The build puts each language's sentence on this script's tag.
(function () {
  if (window.HTMLDialogElement && [].findLast && CSS.supports('height', '1dvh')) return;
  var tag = document.getElementById('too-old');
  var language = (navigator.languages || [navigator.language])
    .concat('en')
    .map(function (wanted) {
      return String(wanted).split('-')[0];
    })
    .filter(function (code) {
      return tag.hasAttribute('data-' + code);
    })[0];
  document.documentElement.lang = language;
  document.body.innerHTML = '<main class="cannot-play"></main>';
  document.body.firstChild.textContent = tag.getAttribute('data-' + language);
})();
