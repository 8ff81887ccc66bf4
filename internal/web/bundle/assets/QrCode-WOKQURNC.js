import{a}from"./chunk-IXIWPDZP.js";import"./chunk-QZNCOHWV.js";export{a as QrCode};
