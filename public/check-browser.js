// Tells a browser that cannot run the page why. The oldest must be able to read this file, so it is ES5 and is not bundled.
(function () {
  /** A module that holds only the type of a function that returns a vector. */
  var SIMD = [0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123];

  /** The newest features that the page uses: the last to reach Chrome, Firefox and Safari, in that order. */
  function isRecent() {
    try {
      return CSS.supports('grid-template-columns', 'subgrid') && 'popover' in document.body && 'any' in AbortSignal;
    } catch (_missing) {
      return false;
    }
  }

  function refuse(reason) {
    var message = document.createElement('p');
    message.className = 'unsupported';
    message.setAttribute('role', 'alert');
    message.appendChild(document.createTextNode(reason));
    // With its root gone, the app does not start.
    document.body.replaceChild(message, document.getElementById('root'));
  }

  // This note shows only if the page's files do not load.
  var unloaded = document.querySelector('.unloaded');
  if (unloaded && window.origin === 'null' && location.protocol !== 'file:') {
    unloaded.textContent =
      "Evolarium's files did not load in this sandboxed frame. Add allow-same-origin to its sandbox, or have the host send Access-Control-Allow-Origin: *.";
  }

  if (!isRecent()) {
    refuse('This browser is too old for Evolarium. It needs Chrome or Edge 117, Firefox 125 or Safari 17.4, or later.');
  } else if (!window.WebAssembly || !WebAssembly.validate(new Uint8Array(SIMD))) {
    refuse(
      'Evolarium needs WebAssembly with SIMD, which this browser lacks or has switched off, as in Lockdown Mode. Allow it for this site, or use another browser.'
    );
  }
})();
