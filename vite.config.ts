import { fileURLToPath } from "node:url";
import react from "@vitejs/plugin-react";
import { VitePWA } from "vite-plugin-pwa";
import { defineConfig } from "vitest/config";

const folder = (path: string): string => fileURLToPath(new URL(path, import.meta.url));

export default defineConfig({
  root: "frontend",
  base: "./",
  resolve: { alias: { "@": folder("frontend/src"), "@core": folder("wasm/binding") } },
  worker: { format: "es" },
  build: { assetsInlineLimit: 0, reportCompressedSize: false },
  server: { proxy: { "/api": `http://127.0.0.1:${process.env.CHAINLAB_PORT ?? 8000}` } },
  plugins: [
    react(),
    VitePWA({
      // The page registers the service worker itself, so that caching waits for the first chain.
      injectRegister: false,
      manifest: false,
      strategies: "injectManifest",
      srcDir: "src/offline",
      filename: "sw.ts",
      injectManifest: {
        rollupFormat: "iife",
        globPatterns: ["**/*.{html,js,css,wasm,woff2,svg}"],
        globIgnores: ["**/swagger*", "**/swagger*/**"],
      },
    }),
  ],
  test: {
    root: folder("."),
    include: ["{frontend/src,wasm/binding}/**/*.test.ts"],
    testTimeout: 120_000,
  },
});
