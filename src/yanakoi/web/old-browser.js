/** Tells a browser that is too old. It is ES5 and styles itself, as such a browser may read nothing else. */

(function () {
  // The last of what the table needs to reach Chrome (108), Safari (16) and Firefox (121).
  var needs = "(height: 1dvh) and (container-type: size) and selector(:has(a))";
  if (window.CSS && CSS.supports && CSS.supports(needs)) return;

  var sentences = [
    ["en", "This browser is too old for yanakoi, which may not work. Update it to at least:"],
    ["es", "Este navegador es demasiado antiguo y yanakoi puede fallar. Actualízalo como mínimo a:"],
    ["ca", "Aquest navegador és massa antic i yanakoi pot fallar. Actualitza’l com a mínim a:"],
    [
      "ja",
      "このブラウザは古いため、yanakoi が動かないことがあります。次のバージョン以降に更新してください。",
    ],
    ["en", "iOS 16 · Safari 16 · Chrome 108 · Edge 108 · Firefox 121"],
  ];
  var notice = document.createElement("div");
  notice.id = "old-browser";
  notice.setAttribute("role", "alert");
  notice.style.cssText =
    "position: fixed; top: 0; left: 0; right: 0; z-index: 1000; box-sizing: border-box; max-height: 100%;" +
    "overflow: auto; padding: 16px; border-bottom: 3px solid #b03422; background: #fffcf6; color: #26211c;" +
    "font: 16px/1.4 sans-serif";
  sentences.forEach(function (sentence) {
    var line = notice.appendChild(document.createElement("p"));
    line.lang = sentence[0];
    line.textContent = sentence[1];
    line.style.margin = "0 0 12px";
  });
  var close = notice.appendChild(document.createElement("button"));
  close.textContent = "OK";
  close.style.cssText = "min-width: 88px; min-height: 44px; border: 1px solid; background: none";
  close.onclick = function () {
    document.body.removeChild(notice);
  };
  document.body.insertBefore(notice, document.body.firstChild);
})();
