import{C as a}from"./chunk-VHB757CF.js";var m=({team:e})=>a("span",{class:`team-mark ${e}`,"aria-hidden":"true"});export{m as a};
