var te=Object.defineProperty;var o=(n,t)=>te(n,"name",{value:t,configurable:!0});var U="/v1/players/me/push-subscription",re=o(n=>btoa(String.fromCharCode(...new Uint8Array(n??[]))).replaceAll("+","-").
replaceAll("/","_").replaceAll("=",""),"base64url");async function ie({api:n},t){let{public_key:e}=await n.GET("/v1/push\
-key"),r=await t.getSubscription();r&&re(r.options.applicationServerKey)!==e&&await r.unsubscribe();let{endpoint:i="",keys:s}=(await t.
subscribe({userVisibleOnly:!0,applicationServerKey:e})).toJSON();await n.PUT(U,{body:{endpoint:i,keys:{p256dh:s?.p256dh??
"",auth:s?.auth??""}}})}o(ie,"subscribeToAlerts");async function se({api:n,token:t},e){await(await e.getSubscription())?.
unsubscribe(),t&&await n.DELETE(U)}o(se,"unsubscribeFromAlerts");var m=class extends Error{constructor(e,r,i={}){super(r,i);this.code=e;this.status=i.status??0,this.errors=i.errors??[],
this.retryAfter=i.retryAfter??0}code;static{o(this,"ParlorError")}name="ParlorError";status;errors;retryAfter},S=o(n=>new m(
"unreachable","The server cannot be reached. Check your connection and try again.",{cause:n}),"unreachable"),ne=o(n=>Math.
max(0,/^\d+$/.test(n)?+n:(Date.parse(n)-Date.now())/1e3)||0,"secondsIn");async function B(n){let{status:t,headers:e}=n,r=await n.
json().catch(()=>null),i={status:t,errors:r?.errors,retryAfter:ne(e.get("Retry-After")??"")};return new m(r?.code??"unre\
achable",r?.detail??`The server could not answer (status ${t}). Try again.`,i)}o(B,"refusalIn");function q(n,t){new Promise(e=>e(n(t))).catch(console.error)}o(q,"tell");var O=class{constructor(t){this.topics=t}topics;static{
o(this,"Emitter")}listeners={};backlogs={};current={};on(t,e){if(!this.topics.includes(t))throw new TypeError(`The topic\
 must be one of ${this.topics.join(", ")}, not "${String(t)}".`);let r=this.listeners[t]??=new Set;r.add(e);let i=this.current[t];
i!==void 0&&q(e,i);for(let s of this.backlogs[t]?.splice(0)??[])q(e,s);return()=>{r.delete(e)}}announce(t,e){if(this.listeners[t])
return this.emit(t,e);let r=this.backlogs[t]??=[];r.push(e)>1e4&&r.shift()}set(t,e){let r=this.current[t];this.current[t]=
e,v(r)!==v(e)&&this.emit(t,e)}emit(t,e){for(let r of[...this.listeners[t]??[]])q(r,e)}},v=o(n=>JSON.stringify(n,(t,e)=>t===
"time_left_ms"?void 0:e),"gist");function f(n,t){return new Promise(e=>{let r=o(()=>{clearTimeout(i),t?.removeEventListener("abort",r),e()},"finish"),i=setTimeout(
r,t?.aborted?0:n);t?.addEventListener("abort",r)})}o(f,"pause");var x=o(n=>Math.min(200*2**n,2e3)*(1+Math.random()),"bac\
koff");var g=class extends O{constructor(e,r){super([...r,"connection","error"]);this.link=e;this.status.connection="connecting",
queueMicrotask(()=>{this.run()})}link;static{o(this,"Follower")}closing=new AbortController;attempt=new AbortController;failures=0;lastRefusal;waiters=new Set;get connection(){
return this.status.connection}async opened(){let e=setTimeout(()=>this.fail(this.lastRefusal??S()),this.link.timing.patience);
if(await this.until(()=>this.connection==="live"||this.connection==="polling"),clearTimeout(e),this.status.error)throw this.
status.error;return this}close(){this.closing.abort(),this.reconnect(),this.report("connection","closed")}get closed(){return this.
closing.signal.aborted}reconnect=o(()=>this.attempt.abort(),"reconnect");until(e){return new Promise(r=>{let i=o(()=>{!this.
closed&&!e()||(this.waiters.delete(i),r())},"waiter");this.waiters.add(i),i()})}wake(){for(let e of this.waiters)e()}caughtUp(e){
this.failures=0,this.closed||this.report("connection",e)}get status(){return this.current}report(e,r){this.set(e,r),this.
wake()}async run(){for(globalThis.addEventListener?.("offline",this.reconnect,{signal:this.closing.signal});!this.closed;){
let e={signal:(this.attempt=new AbortController).signal,retry:!1};try{await this.follow(e)}catch(r){this.reconnect(),this.
closed||await this.recover(r)}}}async recover(e){let r=e instanceof m?e:void 0;if(r&&r.code!=="unreachable"&&[400,401,403,
404].includes(r.status))return this.fail(r);this.lastRefusal=r,this.report("connection","reconnecting"),await f((r?.retryAfter??
0)*1e3,this.closing.signal),this.attempt=new AbortController,this.closed||await f(x(this.failures++),this.attempt.signal)}fail(e){
this.report("error",e),this.close()}};async function*F(n){let t=n.getReader(),e=new TextDecoder,r="";for(let i=await t.read();!i.done;i=await t.read()){let s=(r+
e.decode(i.value,{stream:!0})).split(`

`);r=s.pop()??"",yield s.flatMap(a=>{let c=a.split(`
`),p=o(d=>c.find(h=>h.startsWith(d))?.slice(d.length),"field"),l=p("data: ");return l?{name:p("event: ")??"message",data:JSON.
parse(l)}:[]})}}o(F,"framesOf");var oe=3e5,y=class extends g{static{o(this,"Streamer")}async follow(t){await this.begin(t),await(this.polls()?this.keepPolling(
t):this.keepStreaming(t))}polls(){return performance.now()<this.link.pollUntil}async keepStreaming(t){let{frame:e,silence:r}=this.
link.timing,i=!1,s=!1,a=o(()=>setTimeout(()=>{s=!0,this.reconnect()},i?r:e),"watch"),c=a();try{for await(let p of F(await this.
open(t))){for(let l of p)t.signal.throwIfAborted(),this.receive(l),this.whole()&&(i=!0,this.caughtUp("live"));clearTimeout(
c),c=a()}throw new Error("The stream has ended.")}catch(p){if(i||!s)throw p;this.link.pollUntil=performance.now()+oe}finally{
clearTimeout(c)}}async keepPolling(t){let e=Math.min(25,Math.ceil(this.link.timing.silence/1500));for(await this.poll(0,
t).catch(r=>{throw!t.signal.aborted&&r.code==="unreachable"&&(this.link.pollUntil=0),r});;){if(this.whole()&&this.caughtUp(
"polling"),!this.polls())return;await this.poll(this.whole()?e:0,t)}}};var w=class extends y{constructor(e){super(e.link,["inbox"]);this.parlor=e}parlor;static{o(this,"LiveInbox")}owed=!0;get items(){
return this.current.inbox?.items??[]}begin(){this.owed=!0}open(e){return this.parlor.api.GET("/v1/players/me/stream",{parseAs:"\
stream",...e})}receive({name:e,data:r}){e==="inbox"&&(this.owed=!1,this.set("inbox",r))}async poll(e,r){let i={wait:e,version:this.
current.inbox?.version},s=await this.parlor.api.GET("/v1/players/me/inbox",{params:{query:i},...r});r.signal.throwIfAborted(),
this.receive({name:"inbox",data:s})}whole(){return!this.owed}};var M="/v1/leagues/{id}/members/{player_id}",T=class extends g{constructor(e,r){super(e.link,["league","standings"]);this.
id=r;this.api=e.api,this.params={path:{id:r}}}id;static{o(this,"LiveLeague")}api;params;owed=!0;get league(){return this.
current.league}get standings(){return this.current.standings}refresh(){return this.owed=!0,this.reconnect(),this.until(()=>!this.
owed||this.connection==="reconnecting")}change(e){return this.shown(this.api.PATCH("/v1/leagues/{id}",{params:this.params,
body:e}))}sitOut(e=!0,r="me"){let i={path:{id:this.id,player_id:r}};return this.shown(this.api.PATCH(M,{params:i,body:{sitting_out:e}}))}remove(e){
return this.shown(this.api.DELETE(M,{params:{path:{id:this.id,player_id:e}}}))}async leave(){await this.api.DELETE(M,{params:{
path:{id:this.id,player_id:"me"}}}),this.close()}beginRound(e={}){return this.shown(this.api.POST("/v1/leagues/{id}/roun\
ds",{params:this.params,body:e}))}endRound(e){let r={path:{id:this.id,number:e}};return this.shown(this.api.POST("/v1/le\
agues/{id}/rounds/{number}/end",{params:r}))}beginSeason(){return this.shown(this.api.POST("/v1/leagues/{id}/seasons",{params:this.
params}))}async follow(e){let{signal:r}=e;try{await this.read(e)}catch(s){if(!r.aborted)throw s}let i=globalThis.document;
i?.addEventListener("visibilitychange",()=>i.hidden||this.reconnect(),{signal:r});do await f(this.link.timing.poll,r);while(i?.
hidden&&!r.aborted);r.aborted||this.reconnect()}async read(e){let{params:r}=this,i=await this.api.GET("/v1/leagues/{id}",
{params:r,...e});if(v(i)!==v(this.current.league)){let s={season:i.season},a=await this.api.GET("/v1/leagues/{id}/standi\
ngs",{params:{...r,query:s},...e});e.signal.throwIfAborted(),this.set("standings",a),this.set("league",i)}e.signal.throwIfAborted(),
this.owed=!1,this.caughtUp("polling")}async shown(e){let r=await e;return await this.refresh(),r}};var ae=["GET","POST","PUT","PATCH","DELETE"],H=o(n=>Object.fromEntries(ae.map(t=>[t,n.send.bind(n,t)])),"apiOf");var ce={"POST /v1/advice/yahtzee":!0,"POST /v1/players":!0,"PATCH /v1/players/me":!0,"DELETE /v1/players/me":!0,"PUT /v1\
/players/me/login":!0,"POST /v1/tokens":!0,"DELETE /v1/tokens/current":!0},$=o(()=>Array.from(crypto.getRandomValues(new Uint8Array(
16)),n=>n.toString(16).padStart(2,"0")).join(""),"randomKey");function le(n,t={}){return n==="POST /v1/tables/{id}/membe\
rs"?!t.bot&&!t.local_name:n==="POST /v1/tables/{id}/games"?t.seed===void 0:n==="POST /v1/seeks"||t.ready===!0}o(le,"want\
sSeed");var C=o((n={})=>Object.entries(n).flatMap(([t,e])=>e===void 0?[]:[[t,String(e)]]),"given"),E=class{constructor(t,e){
this.options=e;if(this.url=String(t).replace(/\/+$/,""),!/^https?:\/\/./i.test(this.url))throw new TypeError(`Parlor nee\
ds an http or https address, not "${this.url}".`);if(e.player!==void 0&&!e.appKey)throw new TypeError("The option player\
 needs appKey.");if(/^\s|\s$/.test(e.player??""))throw new TypeError("The option player cannot start or end with a space\
.");this.timing={patience:3e4,answer:1e4,silence:35e3,frame:3e3,poll:3e3,...e.timing}}options;static{o(this,"Link")}timing;pollUntil=0;url;async send(t,e,r={}){
let{params:i,signal:s,retry:a=!0}=r,c=`${t} ${e}`,p=t!=="GET"&&!(c in ce),l=new Headers([...this.credentials(c),...C(i?.
header)]),{body:d}=r;p&&!l.has("Idempotency-Key")&&(l.set("Idempotency-Key",$()),le(c,d)&&(d={client_seed:$(),...d})),d&&
l.set("Content-Type","application/json");let h=this.address(e,i),_={method:t,headers:l,body:JSON.stringify(d)},{patience:b,
answer:V,silence:z}=this.timing,Q=performance.now()+b;for(let R=0;;R++){s?.throwIfAborted();try{return await this.attempt(
h,_,r,p?V:z)}catch(N){s?.throwIfAborted();let{status:L,retryAfter:X}=N,Y=L===0||L>500,Z=L===429||Y&&(p||t==="GET"),j=X*1e3+
x(R),ee=performance.now()+j>Q&&(R>0||j>b);if(!a||!Z||ee)throw N;await f(j,s)}}}address(t,{path:e,query:r}={}){let i=t.replace(
/{(\w+)}/g,(a,c)=>{if(!e?.[c])throw new TypeError(`${t} needs a value for ${c}.`);return encodeURIComponent(e[c])}),s=String(
new URLSearchParams(C(r)));return this.url+i+(s&&`?${s}`)}credentials(t){if(t==="POST /v1/players"||t==="POST /v1/tokens")
return[];let{token:e,appKey:r,player:i}=this.options,s=(typeof e=="function"?e():e)??r,a=i&&s===r&&!t.includes(" /v1/app\
/");return C({Authorization:s?`Bearer ${s}`:void 0,"Parlor-Player":a?String.fromCharCode(...new TextEncoder().encode(i)):
void 0})}async attempt(t,e,{parseAs:r,signal:i},s){let a=new AbortController,c=o(()=>a.abort(),"end"),p=setTimeout(c,s);
i?.addEventListener("abort",c);try{let l=await(this.options.fetch??fetch)(t,{...e,signal:a.signal});if(!l.ok)throw await B(
l);return r==="stream"?l.body:r!=="blob"?l.status===204?void 0:await l.json():(clearTimeout(p),await l.blob())}catch(l){
throw l instanceof m?l:S(l)}finally{clearTimeout(p),r!=="stream"&&i?.removeEventListener("abort",c)}}};var pe={roll:["POST","/v1/games/{id}/rolls"],freeze:["PUT","/v1/games/{id}/frozen-dice"],score:["POST","/v1/games/{id}/s\
cores"],take_back:["POST","/v1/games/{id}/takebacks"],vote:["PUT","/v1/games/{id}/vote"],play:["POST","/v1/games/{id}/pl\
ays"],resign:["POST","/v1/games/{id}/resignations"],call_clock:["POST","/v1/games/{id}/clock-calls"],return:["DELETE","/\
v1/games/{id}/clock-calls"]},P="/v1/tables/{id}/members",u="/v1/tables/{id}/members/{member_id}",de={join:["POST",P],join_next_game:[
"POST",P,{next_game:!0}],join_sitting_out:["POST",P,{next_game:!0,sitting_out:!0}],decline_invitation:["DELETE","/v1/tab\
les/{id}/invitations/{player_id}"],start:["POST","/v1/tables/{id}/games"],ready:["PATCH",u,{ready:!0}],unready:["PATCH",
u,{ready:!1}],sit_out:["PATCH",u,{sitting_out:!0}],sit_in:["PATCH",u,{sitting_out:!1}],react:["POST","/v1/tables/{id}/re\
actions"],invite:["POST","/v1/tables/{id}/invitations"],add_bot:["POST",P,{bot:{}}],add_local:["POST",P],change_team:["P\
ATCH",u],move_member:["PATCH",u],sit_out_member:["PATCH",u,{sitting_out:!0}],remove_member:["DELETE",u],hand_over:["PATC\
H","/v1/tables/{id}"],change_settings:["PATCH","/v1/tables/{id}"],begin_match:["POST","/v1/tables/{id}/matches"],leave:[
"DELETE",u],close:["DELETE","/v1/tables/{id}"]};function D(n,t,e,r,i){let s=Object.hasOwn(t,e)&&t[e];if(!s)throw new TypeError(
`The action must be one of ${Object.keys(t).join(", ")}, not "${e}".`);let[a,c,p]=s;return n.send(a,c,{params:{path:r},body:a===
"DELETE"?void 0:{...p,...i}})}o(D,"send");async function J(n,t,{action:e,...r}){let i=r.prompt??(e==="resign"?void 0:t.prompt??
0);return await D(n,pe,e,{id:t.id},{...r,prompt:i})}o(J,"sendMove");async function K(n,t,e){let r=t.members.find(({id:l,
local:d,left:h})=>t.your_member_ids.includes(l)&&!d&&!h),i=e.action.endsWith("_member")?void 0:r?.id,{action:s,member_id:a=i,
...c}=e;return(await D(n,de,s,{id:t.id,member_id:a,player_id:"me"},c))?.seq}o(K,"sendAct");var A=class{constructor(t){this.seq=t}seq;static{o(this,"Cursor")}times=new Map;take({seq:t,at:e}){let r=(this.seq??t-1)+
1;return t>r||(this.times.get(t)??e)!==e?"foreign":(this.times.set(t,e).delete(t-1e3),t<r?"known":(this.seq=t,"new"))}get horizon(){
return Math.min((this.seq??0)+1,...this.times.keys())-1}align(t,e){this.seq=e.findLast(({seq:r,at:i})=>this.times.get(r)===
i)?.seq??t;for(let r of this.times.keys())r>this.seq&&this.times.delete(r)}};var G=1e3,W=o(({game_id:n,type:t})=>n?t==="game_started"||t==="game_finished":t!=="member_reacted","changesTable"),me=o(
({seek:n,actions:t})=>n!==null&&t.includes("leave"),"isSeeking"),k=class extends y{constructor(e,r,{after:i,steps:s=!1,words:a=!0}={}){
super(e.link,["event","game","table","rewind"]);this.id=r;this.api=e.api,this.cursor=new A(i===void 0?i:Number(i)),this.
steps=s,this.words=a}id;static{o(this,"LiveTable")}api;cursor;steps;words;tableOwed=0;gameOwed=!0;finalOwed;doubtful=!1;rewinds=0;lastMove=Promise.
resolve();get table(){return this.current.table}get game(){return this.current.game}async move(e,r=this.game){r||await this.
until(()=>this.whole()&&(!!this.game||!me(this.table)));let i=r??this.game;if(!i)throw new m("no_game","No game has star\
ted at this table.");let s=this.lastMove.then(()=>J(this.link,i,e));this.lastMove=s.catch(()=>{});let a=await s;return await this.
reach(a.seq),a}async act(e){this.current.table||await this.opened();let r=await K(this.link,this.table,e)??(await this.readTable().
catch(()=>null))?.seq;await this.reach(r??0)}async reach(e){let{rewinds:r}=this,{frame:i,patience:s}=this.link.timing,a=!1,
c=setTimeout(this.reconnect,i),p=setTimeout(()=>{a=!0,this.wake()},s);await this.until(()=>a||this.rewinds>r||this.whole()&&
(this.cursor.seq??0)>=e),clearTimeout(c),clearTimeout(p)}async begin(e){if(this.tableOwed=0,this.gameOwed=!0,!this.doubtful)
return;let{cursor:r}=this,i=r.seq??0,s=Math.min(r.horizon,(await this.readTable(e)).seq);r.align(s,await this.readEvents(
{after:s},e)),this.doubtful=!1,r.seq!==i&&(this.rewinds++,this.finalOwed=this.current.game=void 0,this.announce("rewind",
r.seq??0))}open(e){let r={after:this.resumption(),steps:this.steps,words:this.words};return this.api.GET("/v1/tables/{id\
}/stream",{params:{path:{id:this.id},query:r},parseAs:"stream",...e})}receive({name:e,data:r}){e==="message"&&this.takeEvent(
r),e==="table"&&this.takeTable(this.checked(r)),e==="game"&&this.takeGame(r)}async poll(e,r){let i=e?this.cursor.seq:this.
resumption(),s=i===void 0?[]:await this.readEvents({after:i,wait:e},r),a=!e||s.length===0||s.length===G||s.some(W),c=a?this.
checked(await this.readTable(r)):this.table,p=(a||s.some(({game_id:h})=>h))&&c.game_id,l=p?await this.api.GET("/v1/games\
/{id}",{params:{path:{id:p}},...r}):void 0,d=Math.max(c.seq,l?.seq??0,s.at(-1)?.seq??0);for(this.cursor.seq??=c.seq,await this.
play(s,l,r);this.cursor.seq<d;)s=await this.readEvents({after:this.cursor.seq,limit:Math.min(d-this.cursor.seq,G)},r),s.
length===0&&this.doubt(),await this.play(s,l,r);r.signal.throwIfAborted(),a&&this.takeTable(c),l&&!this.closed&&this.takeGame(
l)}whole(){return this.tableOwed===void 0&&!this.gameOwed}resumption(){let e=this.finalOwed??this.cursor.seq;return e&&e-
1}takeEvent(e){let r=this.cursor.take(e);r==="foreign"&&this.doubt(),e.game_id&&(this.gameOwed=!0),r!=="known"&&(W(e)&&(this.
tableOwed=e.seq),e.type==="game_finished"&&(this.finalOwed=e.seq),this.announce("event",e))}takeTable(e){this.cursor.seq??=
e.seq,e.seq>=(this.tableOwed??0)&&(this.tableOwed=void 0),e.game_id||(this.gameOwed=!1),this.set("table",e)}takeGame(e){
this.gameOwed=!1,e.result&&(this.finalOwed=void 0),this.set("game",e)}checked(e){return e.seq<(this.cursor.seq??0)?this.
doubt():e}doubt(){throw this.doubtful=!0,new Error("The log has changed.")}async play(e,r,i){let s=new Map(r&&[[r.seq,r]]);
for(let a of e){let{seq:c,game_id:p}=a,l=p&&(this.steps||a.type==="game_finished");if(l&&!s.has(c)){let h={after:c-1,limit:this.
steps?e.length:1},{items:_}=await this.api.GET("/v1/games/{id}/replay",{params:{path:{id:p},query:h},...i});for(let b of _)
s.has(b.event.seq)||s.set(b.event.seq,b.game)}i.signal.throwIfAborted(),this.takeEvent(a);let d=s.get(c);l&&d&&!this.closed&&
this.takeGame(d)}}readTable(e){return this.api.GET("/v1/tables/{id}",{params:{path:{id:this.id}},...e})}async readEvents(e,r){
let i={path:{id:this.id},query:{limit:G,words:this.words,...e}};try{return(await this.api.GET("/v1/tables/{id}/events",{
params:i,...r})).items}catch(s){throw s.code==="log_rewound"&&this.doubt(),s}}};var he=/^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/i,ue=500,I=class{static{o(this,"Parlor")}api;link;constructor(t,e={}){this.
link=new E(t,{...e}),this.api=H(this.link)}get token(){let{token:t}=this.link.options;return typeof t=="function"?t():t}async signUp(t,e={}){
let{appKey:r,player:i=""}=this.link.options,s={name:t,...e};return r?this.api.PUT("/v1/app/players/{external_id}",{params:{
path:{external_id:i}},body:s}):this.become(await this.api.POST("/v1/players",{body:s}))}async signIn(t,e){return this.become(
await this.api.POST("/v1/tokens",{body:{username:t,password:e}}))}async signInByCode(t){return this.become(await this.api.
POST("/v1/tokens",{body:{code:t}}))}async seek(t,e){return this.follow(await this.api.POST("/v1/seeks",{body:t}),0,e)}async createTable(t,e){
return this.follow(await this.api.POST("/v1/tables",{body:t}),0,e)}async join(t,e={},r){let i=he.test(t)?void 0:t,s=i===
void 0?t:(await this.invite(i)).table_id;if(!s)throw new m("wrong_code","That code is a league\u2019s. Use joinLeague.");
let a={invite_code:i,next_game:!0,...e},c;try{c=await this.api.POST("/v1/tables/{id}/members",{params:{path:{id:s}},body:a})}catch(p){
if(p.code!=="already_joined")throw p;return this.watch(s,r)}return this.follow(c,await this.beforeJoining(c),r)}async watch(t,e){
let r=await this.api.GET("/v1/tables/{id}",{params:{path:{id:t}}});return this.follow(r,r.seq,e)}inbox(){return new w(this).
opened()}async createLeague(t){return this.watchLeague((await this.api.POST("/v1/leagues",{body:t})).id)}async joinLeague(t){
let e=(await this.invite(t)).league_id;if(!e)throw new m("wrong_code","That code is a table\u2019s. Use join.");return await this.
api.POST("/v1/leagues/{id}/members",{params:{path:{id:e}},body:{invite_code:t}}),this.watchLeague(e)}watchLeague(t){return new T(
this,t).opened()}async leagues(){return(await this.api.GET("/v1/leagues")).items}async headToHead(t){let e={path:{id:"me"},
query:{opponent:t}};return(await this.api.GET("/v1/players/{id}/stats",{params:e})).items}async hintBefore(t,{seq:e,seat:r}){
let i={path:{id:t},query:{at:e-1,as_seat:r}};return await this.api.GET("/v1/games/{id}/hint",{params:i})}invite(t){return this.
api.GET("/v1/invites/{code}",{params:{path:{code:t}}})}become({player:t,token:e}){return this.link.options.token=e,t}follow({
id:t},e,r={}){return new k(this,t,{...r,after:r.after??e}).opened()}async beforeJoining({id:t,seq:e,your_member_ids:r}){
let i=Math.max(0,e-ue),s={after:i,limit:e-i},{items:a}=await this.api.GET("/v1/tables/{id}/events",{params:{path:{id:t},
query:s}}),c=a.findLast(p=>p.type==="member_joined"&&r.includes(p.data.member_id));return c?c.seq-1:i}};export{w as LiveInbox,T as LiveLeague,k as LiveTable,I as Parlor,m as ParlorError,ie as subscribeToAlerts,se as unsubscribeFromAlerts};
