// SPDX-License-Identifier: Apache-2.0
// HMAC_DRBG of SP 800-90A over SHA3-256, on a core's borrowed sponge, and seeded from raw noise.
// Each 32 bytes that the core draws are one request. The last word of a draw waits until the core has
// its sponge back.
//
//   noise -> health tests -> bytes -+-> RAM <-> the sponge
//   a command's data ---------------+    '---> random
//
// The first request after a reset or a zeroise waits for a known-answer test of all three functions,
// and then for a seed of 4,096 samples. So does every 512th after it, without the test.
//
// A second instance is for tests, and takes its seeds from commands. No draw is ever served from it.
module rs_drbg #(
    parameter int Width = 32  // of the sponge and of `random`: 16 or 32
) (
    input logic clk_i,
    input logic rst_i,
    input logic zeroises_i,
    input logic testing_i,  // every draw is zeros, for the core's known-answer tests

    input logic noise_valid_i,
    input logic noise_data_i,

    output logic             random_valid_o,
    input  logic             random_ready_i,  // also requests the next word
    output logic [Width-1:0] random_data_o,

    // A command begins with its data, unless it reseeds from noise. Its result goes out on `random`,
    // for as long as the core takes it. The core's status must wait while busy_o is high.
    input  logic       command_i,
    input  logic [1:0] function_i,
    input  logic       of_test_i,
    output logic       commanded_o,
    output logic       takes_o,
    output logic       overflowed_o,  // there were more than 512 bytes
    input  logic       byte_valid_i,
    input  logic [7:0] byte_i,
    input  logic       data_ends_i,
    input  logic       core_ends_i,   // the core offers its status
    input  logic       refused_i,     // that status is an error
    output logic       busy_o,

    output rs_loan_pkg::loan_t loan_o,
    input  rs_loan_pkg::lent_t lent_i,

    // Both last until reset, and no draw ends meanwhile.
    output logic alarm_o,  // a health test has failed, or the known-answer test
    output logic failed_o  // the known-answer test has failed
);
  localparam int IntervalBits = 9, LaneBits = $clog2(Width / 8);

  // With the bytes 0 to 63 as each function's data. The first byte is in the low bits.
  localparam logic [255:0] Answer = 256'h85628b3fd3e9bb0f6cf444f6be48ce55473981b5d3e3ace897768e2a38c1478f;

  rs_drbg_pkg::hmac_t hmac;
  logic [IntervalBits:0] requests_q;
  logic [9:0] count;
  logic [7:0] noise_byte, given, expected;
  logic [3:0] pass;
  logic [1:0] checked_q, commanded_function_q, chosen_q;
  logic checks, of_test, gathers, zeros, asks;
  logic checks_q, of_test_q, gathers_q, for_host_q, begins_q, asks_q;
  logic restarts, zeroises_q, idle, host_ends, data_ended_q, has_test_data, is_full, done, counted;
  logic finishes, has_data, gives, noise_byte_valid, sound, unhealthy, unhealthy_q;
  logic seeded_q, commanded_test_q, full_q, offers, taken_q, unused;

  assign restarts = rst_i || zeroises_q;
  assign idle = pass == rs_drbg_pkg::Idle;
  assign busy_o = !idle || commanded_o;
  assign alarm_o = unhealthy || unhealthy_q || failed_o;
  assign host_ends = for_host_q && core_ends_i;
  assign takes_o = for_host_q && pass == rs_drbg_pkg::Take && !data_ended_q;
  assign {is_full, has_test_data} = {count[9], count[6]};
  assign unused = ^count;

  // The next function follows from what is still to do, which changes only as a function finishes.
  assign checks = checked_q != 2'd3;
  assign of_test = checks || commanded_o && commanded_test_q;
  assign gathers = !of_test && (!seeded_q || requests_q[IntervalBits] ||
      commanded_o && commanded_function_q == rs_drbg_pkg::Reseed);
  assign zeros = testing_i && !checks && !commanded_o;
  assign asks = random_ready_i && !full_q && !zeros;

  always_ff @(posedge clk_i) begin
    {checks_q, of_test_q, gathers_q, asks_q} <= {checks, of_test, gathers, asks};
    for_host_q <= commanded_o && !checks && !gathers;
    begins_q <= (commanded_o || asks) && !failed_o;
    chosen_q <= checks ? checked_q :
        gathers ? (seeded_q ? 2'(rs_drbg_pkg::Reseed) : 2'(rs_drbg_pkg::Instantiate)) :
        commanded_o ? commanded_function_q : 2'(rs_drbg_pkg::Generate);
  end

  always_comb
    case (pass)
      rs_drbg_pkg::Take: done = for_host_q ? data_ended_q : checks_q ? has_test_data : !gathers_q || is_full;
      rs_drbg_pkg::Await: done = for_host_q ? core_ends_i || asks_q : !gathers_q || sound && !alarm_o;
      rs_drbg_pkg::Give: done = counted || host_ends;
      rs_drbg_pkg::More: done = !for_host_q || core_ends_i || asks_q;
      default: done = counted;
    endcase

  // A draw's last word is there once the count has reached 32, and waits for Idle.
  assign offers = zeros ? idle && !failed_o : full_q && (of_test_q || !alarm_o) &&
      (for_host_q || idle || pass == rs_drbg_pkg::Give && !count[5]);

  always_ff @(posedge clk_i) begin
    {zeroises_q, data_ended_q} <= {!rst_i && zeroises_i, data_ends_i};
    overflowed_o <= takes_o && (overflowed_o || byte_valid_i && is_full);

    if (command_i) {commanded_function_q, commanded_test_q} <= {function_i, of_test_i};
    if (restarts) commanded_o <= 1'b0;
    else if (command_i) commanded_o <= 1'b1;
    else if (finishes && (for_host_q || gathers_q && commanded_function_q == rs_drbg_pkg::Reseed))
      commanded_o <= 1'b0;

    if (restarts) {checked_q, seeded_q} <= '0;
    else if (finishes) {checked_q, seeded_q} <= {checked_q + 2'(checks_q), seeded_q || gathers_q};

    if (restarts || finishes && gathers_q) requests_q <= '0;
    else if (finishes && !of_test_q) requests_q <= requests_q + 1'b1;

    taken_q <= restarts || host_ends || random_valid_o && random_ready_i;
    random_valid_o <= !restarts && !taken_q && offers && !(random_valid_o && random_ready_i);
    if (taken_q) {random_data_o, full_q} <= '0;
    else if (gives && !checks_q)
      {random_data_o, full_q} <= {given, random_data_o[Width-1:8], &count[LaneBits-1:0]};

    // A zeroise restarts the health tests, so their alarm is kept here.
    unhealthy_q <= !rst_i && (unhealthy_q || unhealthy);
    failed_o <= !rst_i && (failed_o || gives && checks_q && given != expected);
  end

  rs_drbg_control u_control (
      .clk_i,
      .rst_i(restarts),
      .begins_i(begins_q),
      .function_i(chosen_q),
      .has_data_i(has_data),
      .done_i(done),
      .drops_i(host_ends && (refused_i || chosen_q == rs_drbg_pkg::Generate)),
      .goes_on_i(for_host_q && !core_ends_i),
      .pass_o(pass),
      .hmac_o(hmac),
      .finishes_o(finishes)
  );

  rs_drbg_bytes #(
      .Width(Width)
  ) u_bytes (
      .clk_i,
      .rst_i(restarts),
      .pass_i(pass),
      .hmac_i(hmac),
      .of_test_i(of_test_q),
      .ends_i(done),
      .counted_o(counted),
      .count_o(count),
      .has_data_o(has_data),
      .take_i(for_host_q ? byte_valid_i : checks_q ? !has_test_data : noise_byte_valid),
      .taken_i(for_host_q ? byte_i : checks_q ? count[7:0] : noise_byte),
      .room_i(!full_q),
      .gives_o(gives),
      .given_o(given),
      .loan_o,
      .lent_i
  );

  rs_noise_seed u_noise (
      .clk_i,
      .rst_i(restarts || unhealthy_q),
      .noise_valid_i,
      .noise_data_i,
      .wanted_i(gathers_q && !idle),
      .byte_valid_o(noise_byte_valid),
      .byte_o(noise_byte),
      .sound_o(sound),
      .alarm_o(unhealthy)
  );

  rs_rom #(
      .Width(8),
      .AddrBits(5),
      .Words(Answer)
  ) u_answer (
      .addr_i(count[4:0]),
      .data_o(expected)
  );
endmodule
