/** What makes the built page fit to host: its policy, its manifest and its service worker. */
import type { Plugin, PluginOption } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { CONTENT_SECURITY_POLICY } from '../src/cli/server/policy.ts';

/** The development server needs inline scripts and styles, so only a build gets the policy. */
export function policy(): Plugin {
  return {
    name: 'policy',
    apply: 'build',
    // A policy governs only what follows it, and the charset must come first.
    transformIndexHtml: (html) =>
      html.replace(
        /<meta charset[^>]*>/,
        `$&\n    <meta http-equiv="Content-Security-Policy" content="${CONTENT_SECURITY_POLICY}" />`,
      ),
  };
}

export function offline(): PluginOption {
  return VitePWA({
    strategies: 'injectManifest',
    srcDir: 'src/workers',
    filename: 'service-worker.ts',
    // ui/shell/offline.ts registers it, at a time when it holds nothing up.
    injectRegister: false,
    includeManifestIcons: false,
    injectManifest: {
      globPatterns: ['**/*'],
      // The plugin lists the manifest itself.
      globIgnores: ['manifest.webmanifest'],
      // A larger file fails the build, so none is left out in silence.
      maximumFileSizeToCacheInBytes: 10_000_000,
      rollupFormat: 'iife',
      // The service worker is a build of its own, which does not inherit the log level.
      buildPlugins: { vite: [{ name: 'quiet', config: () => ({ logLevel: 'warn' }) }] },
    },
    manifest: {
      name: 'Evolarium',
      short_name: 'Evolarium',
      description: 'Watch, steer and test learning with no teacher.',
      theme_color: '#0d6e66',
      background_color: '#f1f0ea',
      icons: [
        { src: 'favicon.svg', sizes: 'any', type: 'image/svg+xml' },
        { src: 'icon-192.png', sizes: '192x192', type: 'image/png' },
        { src: 'icon-512.png', sizes: '512x512', type: 'image/png' },
        { src: 'icon-full.png', sizes: '512x512', type: 'image/png', purpose: 'maskable' },
      ],
    },
  });
}
