import{B as a}from"./chunk-B7WEOKUH.js";var m=({team:e})=>a("span",{class:`team-mark ${e}`,"aria-hidden":"true"});export{m as a};
