// Each tool's reply. Written by `python build.py docs`: edit the tools' declarations.

export interface Replies {
  "bankroll.move_down": BankrollMoveDown;
  "bankroll.results": BankrollResults;
  "bankroll.risk": BankrollRisk;
  "bankroll.swings": BankrollSwings;
  "bankroll.tournament": BankrollTournament;
  "cards.equity": CardsEquity;
  "cards.range": CardsRange;
  "crash.anchor": CrashAnchor;
  "crash.audit": CrashAudit;
  "crash.chain": CrashChain;
  "crash.check": CrashCheck;
  "crash.identify": CrashIdentify;
  "crash.odds": CrashOdds;
  "crash.plausibility": CrashPlausibility;
  "crash.session": CrashSession;
  "crash.systems": CrashSystems;
  "crash.verify": CrashVerify;
  "hands.read": HandsRead;
  "icm.call": IcmCall;
  "icm.deal": IcmDeal;
  "icm.equity": IcmEquity;
  "icm.payouts": IcmPayouts;
  "icm.pressure": IcmPressure;
  "icm.read": IcmRead;
  "logs.read": LogsRead;
  "preflop.drill": PreflopDrill;
  "preflop.line": PreflopLine;
  "preflop.solve": PreflopSolve;
  "pushfold.chart": PushfoldChart;
  "pushfold.review": PushfoldReview;
  "pushfold.solve": PushfoldSolve;
  "staking.fair_price": StakingFairPrice;
  "staking.hedge": StakingHedge;
  "staking.portfolio": StakingPortfolio;
  "staking.results": StakingResults;
  "staking.simulate": StakingSimulate;
  "staking.solve": StakingSolve;
  "staking.wrong": StakingWrong;
}

export interface Result {
  warnings: Notice[];
  read: Record<string, any>;
  sources: Record<string, Source>;
  view: any;
}

export interface BankrollMoveDown extends Result {
  risk_of_ruin: number;
}

export interface BankrollResults extends Result {
  interval: EdgeInterval | null;
  verdict: "winning" | "losing" | "unclear";
  profit: number;
  max_drawdown: number;
  currency: string | null;
  columns: Record<string, number>;
  rows_used: number;
  game: "cash" | "tournament";
  cash: CashRecord | null;
  tournaments: TournamentRecord | null;
}

export interface BankrollRisk extends Result {
  risk_of_ruin: number | null;
  bankroll_needed: number | null;
  risk_of_ruin_uncertain: number | null;
  bankroll_needed_uncertain: number | null;
  net_win_rate: number;
}

export interface BankrollSwings extends Result {
  chance_of_loss: number;
  ruin_within: number | null;
  downswing_chance: number | null;
}

export interface BankrollTournament extends Result {
  std_dev: number;
  chance_of_loss: number;
  risk_of_ruin: number | null;
  bankroll_needed: number | null;
  mean_profit: number;
  own_roi: number | null;
  least_sold: number | null;
  break_even_markup: number;
}

export interface CardsEquity extends Result {
  equity: number[];
  margin: number;
}

export interface CardsRange extends Result {
  weights: number[];
  share: number;
  range: string;
  short: string;
}

export interface CrashAnchor extends Result {
  found: boolean;
  steps: number | null;
}

export interface CrashAudit extends Result {
  rounds: number;
  mismatches: Mismatch[];
  problems: Problem[];
  unreadable: UnreadRow[];
  verdict: "verified" | "partial" | "computed" | "failed" | "inconclusive";
}

export interface CrashChain extends Result {
  multipliers: (string | null)[];
}

export interface CrashCheck extends Result {
  kind: "round" | "history" | "rounds" | "multipliers" | "bets";
  report: boolean;
  rounds: number;
  scheme: string | Record<string, any> | null;
  verdict: "verified" | "partial" | "computed" | "failed" | "inconclusive" | null;
  needs: string[];
}

export interface CrashIdentify extends Result {
  found: boolean;
  scheme: string | Record<string, any> | null;
  coincidence: number;
  outliers: number[];
}

export interface CrashOdds extends Result {
  survival: number;
  expected_return: number;
  expected_loss: number;
  streak_chance: number | null;
  instant_crash: number;
  flight_seconds: number | null;
}

export interface CrashPlausibility extends Result {
  rounds: number;
  flagged: boolean;
  p_value: number;
  instant_crashes: number;
  longest_low_streak: number;
  streak_chance: number;
  edge: ImpliedEdge;
}

export interface CrashSession extends Result {
  bets: number;
  staked: number;
  profit: number;
  expected: number;
  chance_as_bad: number;
}

export interface CrashSystems extends Result {
  edge: number;
  systems: Record<string, SystemOutcome>;
}

export interface CrashVerify extends Result {
  multiplier: string | null;
  commitment_ok: boolean | null;
  shown_ok: boolean | null;
  beacon_ok: boolean | null;
  beacon_published: number | null;
  signature_ok: boolean | null;
  payout: number | null;
  verdict: "verified" | "partial" | "computed" | "failed" | "inconclusive";
}

export interface HandsRead extends Result {
  hands: ReadHand[];
  left_out: UnreadHand[];
}

export interface IcmCall extends Result {
  to_call: number;
  equity: number | null;
  risk_premium: number | null;
  calling_range: string | null;
  hand_gains: number[] | null;
  money: CallValues;
  chips: CallValues;
}

export interface IcmDeal extends Result {
  names: string[];
  icm: number[];
  chip_chop: number[];
  even: number[];
  offer: number[] | null;
  offer_difference: number[] | null;
  total: number;
  set_aside: number;
  tip: number;
}

export interface IcmEquity extends Result {
  names: string[];
  stacks: number[];
  chip_share: number[];
  chip_ev: number[];
  equity: number[];
  bounty_equity: number[];
  total_equity: number[];
  difference: number[];
  cash_chance: number[];
  pool: number;
  places: number[][] | null;
}

export interface IcmPayouts extends Result {
  payouts: number[];
}

export interface IcmPressure extends Result {
  names: string[];
  bubble_factor: ((number | null)[])[];
  required_equity: ((number | null)[])[];
}

export interface IcmRead extends Result {
  names: string[] | null;
  stacks: number[] | null;
  bounties: number[] | null;
  prizes: number[] | null;
}

export interface LogsRead extends Result {
  rows: Record<string, any[]>;
  columns: Record<string, number>;
  date_order: string | null;
  odds_format: string | null;
}

export interface PreflopDrill extends Result {
  deals: DrillDeal[];
}

export interface PreflopLine extends Result {
  line: string;
  player: number | null;
  locks: LockedMove[];
}

export interface PreflopSolve extends Result {
  spots: PreflopSpot[];
  equity: (number | null)[];
  exploitability: number;
}

export interface PushfoldChart extends Result {
  depths: ChartDepth[];
}

export interface PushfoldReview extends Result {
  decisions: ReviewedDecision[];
  skipped: SkippedHand[];
  left_out: UnreadHand[];
  totals: Total[];
  tournaments: TournamentCard[];
  solved: Record<string, any>;
}

export interface PushfoldSolve extends Result {
  spots: PushSpot[];
  equity: (number | null)[];
  exploitability: number;
}

export interface StakingFairPrice extends Result {
  margin: number;
  fair_chances: number[];
  win_probability: number;
  push_probability: number;
  fair_odds: number;
  edge: number | null;
  kelly_fraction: number | null;
  stake: number | null;
}

export interface StakingHedge extends Result {
  hedge_stake: number;
  hedge_stakes: number[];
  at_risk: number;
  profit: number;
  worth: number;
  fair_value: number | null;
  cash_out_gain: number | null;
}

export interface StakingPortfolio extends Result {
  names: string[];
  stakes: number[];
  total: number;
  growth: number;
  amounts: number[];
  alone: number[];
  edges: number[];
  day: DayProfit;
  season_ruin: number;
}

export interface StakingResults extends Result {
  interval: EdgeInterval | null;
  verdict: "winning" | "losing" | "unclear";
  profit: number;
  max_drawdown: number;
  currency: string | null;
  columns: Record<string, number>;
  rows_used: number;
  yield: number;
  bets: number;
  sample: number;
  staked: number;
  average_odds: number | null;
  weighted_odds: number | null;
  closing_line: ClosingValue | null;
  settlements: Record<string, Settled>;
  future: Futures | null;
  advice: KellyAdvice | null;
}

export interface StakingSimulate extends Result {
  decimal_odds: number;
  edge_interval: number[] | null;
  kelly_fraction: number;
  stake_fraction: number;
  paths: number;
  simulated: SimulatedPaths;
  exact: ExactPaths | null;
  chance_behind: number;
  bets_behind: number;
  longest_losing_run: number;
}

export interface StakingSolve extends Result {
  stake_fraction: number;
  kelly_multiple: number | null;
  stake: number;
  ruin: number;
  limited_by: "risk" | "kelly" | "no_edge";
  kelly_fraction: number;
}

export interface StakingWrong extends Result {
  kelly_fraction: number;
  stake_fraction: number;
  cases: Record<string, EdgeCase>;
}

export interface Notice {
  code: string;
  message: string;
  values: Record<string, string | number>;
  field: string | null;
}

export interface Source {
  unit: string;
  count: number;
  total: number | null;
  format: string | null;
  unused_columns: string[];
  unused_count: number;
  unused_lines: UnusedLine[];
}

export interface EdgeInterval {
  low: number;
  high: number;
}

export interface CashRecord {
  per: "hands" | "hour" | "session";
  unit: "bb" | "money";
  win_rate: number;
  std_dev: number | null;
  sample: number;
  big_blind: number | null;
}

export interface TournamentRecord {
  roi: number;
  average_roi: number;
  std_dev: number | null;
  mixed_std_dev: number | null;
  entries: number;
  sample: number;
  buy_in: number;
  cost: number;
  in_the_money: number | null;
  entrants: number | null;
}

export interface Mismatch {
  row: number;
  shown: string;
  multiplier: string | null;
}

export interface Problem {
  kind: string;
  row: number;
  other_row: number | null;
  missing: number | null;
}

export interface UnreadRow {
  row: number;
  code: string;
}

export interface ImpliedEdge {
  estimate: number;
  low: number;
  high: number;
  caught: number | null;
}

export interface SystemOutcome {
  expected_loss: number;
  cost_per_hour: number;
  staked: number;
  p05: number;
  median: number;
  p95: number;
  ahead: number;
  broke: number;
}

export interface ReadHand {
  room: string;
  id: string;
  game: string;
  limit: string;
  tournament: string | null;
  names: string[];
  stacks: number[];
  bounties: number[] | null;
  button: string | null;
  small_blind: number;
  big_blind: number;
  ante: number;
  ante_from: string;
  hero: string | null;
  cards: string | null;
  order: string[];
  preflop: HandAction[];
}

export interface UnreadHand {
  line: number;
  code: string;
  message: string;
  file: string | null;
}

export interface CallValues {
  fold: number;
  win: number;
  lose: number;
  required_equity: number | null;
  call: number | null;
  gain: number | null;
  best: "call" | "fold" | "either" | null;
}

export interface DrillDeal {
  line: string;
  position: string;
  kind: string;
  cards: string;
  moves: string[];
  big_blinds: number[];
  mistakes: boolean[];
}

export interface LockedMove {
  line: string;
  move: string;
}

export interface PreflopSpot {
  player: number;
  line: string;
  moves: string[];
  play: number[][];
  value: number[][];
  margin: number[];
  on_flop: boolean[];
}

export interface ChartDepth {
  big_blinds: number;
  play: number[];
  share: number;
  range: string;
}

export interface ReviewedDecision {
  hand: string;
  tournament: string;
  time: string;
  cards: string;
  position: string;
  line: string;
  against: string[];
  kind: string;
  depth: number;
  action: string;
  best: string;
  loss: number;
  unit: string;
  big_blinds: number;
  mistake: boolean;
  depends_on: string | null;
  players_left: number | null;
}

export interface SkippedHand {
  hand: string;
  code: string;
}

export interface Total {
  decisions: number;
  mistakes: number;
  loss: number;
  big_blinds: number;
  unit: string;
  tournament: string | null;
  by_position: PositionLosses[];
  by_kind: KindLosses[];
}

export interface TournamentCard {
  id: string;
  name: string;
  room: string;
  time: string;
  hands: number;
  entrants: number | null;
  place: number | null;
  prizes: string;
  field: string | null;
  bounties: string | null;
}

export interface PushSpot {
  player: number;
  after: number[];
  play: number[];
  gain: number[];
  share: number;
  range: string;
}

export interface DayProfit {
  mean: number;
  worst: number;
  p05: number;
  median: number;
  p95: number;
  best: number;
  chance_of_loss: number;
}

export interface ClosingValue {
  bets: number;
  mean: number;
  low: number | null;
  high: number | null;
  edge: number | null;
}

export interface Settled {
  bets: number;
  staked: number;
  profit: number;
}

export interface Futures {
  bets: number;
  paths: number;
  resampled: FutureRun;
  no_edge: FutureRun;
}

export interface KellyAdvice {
  edge: number;
  kelly_multiple: number;
  ruin: number;
  limited_by: string;
  low_edge: number;
  ruin_at_low: number;
  stakes: AdvisedStake[];
}

export interface SimulatedPaths {
  ruin: number;
  ruin_margin: number;
  median: number;
  p05: number;
  p95: number;
  mean_max_drawdown: number;
}

export interface ExactPaths {
  ruin: number;
  median: number;
  p05: number;
  p95: number;
}

export interface EdgeCase {
  edge: number;
  ruin: number;
  median: number;
}

export interface UnusedLine {
  line: number;
  text: string;
  code: string;
  message: string;
  values: Record<string, string | number>;
}

export interface HandAction {
  player: string;
  action: string;
  to: number;
  all_in: boolean;
}

export interface PositionLosses {
  decisions: number;
  mistakes: number;
  loss: number;
  big_blinds: number;
  position: string;
}

export interface KindLosses {
  decisions: number;
  mistakes: number;
  loss: number;
  big_blinds: number;
  kind: string;
}

export interface FutureRun {
  median: number;
  p05: number;
  p95: number;
  chance_of_loss: number;
  ruin: number | null;
  mean_max_drawdown: number;
}

export interface AdvisedStake {
  odds: number;
  share: number;
}
