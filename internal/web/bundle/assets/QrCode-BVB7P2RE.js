import{a}from"./chunk-56KWC3OK.js";import"./chunk-EVZTI5OG.js";export{a as QrCode};
