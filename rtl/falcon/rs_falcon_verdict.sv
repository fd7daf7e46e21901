// SPDX-License-Identifier: Apache-2.0
// Gives the verdict, and clears the core for the next job.
//
// A fault or the alarm holds the hash and the arithmetic in reset, where they drop their input. The
// decoders run on, so the packets are consumed, and the reason does not depend on how the streams stalled.
module rs_falcon_verdict (
    input logic clk_i,
    input logic rst_i,

    input logic job_begins_i,  // a beat of a job is on offer: clears the last verdict
    input logic decoded_i,     // all packets are in, and the faults are final
    input logic measured_i,
    input logic too_long_i,
    input logic clean_i,       // no fault was seen: see rs_verdict

    input logic [rs_falcon_pkg::SignatureLength:rs_falcon_pkg::Framing] faults_i,  // by reason

    output logic ends_o,   // the verdict is taken, or a reset
    output logic clear_o,  // one cycle later
    output logic flush_o,  // with clear_o, and after a fault

    output logic       verdict_valid_o,
    input  logic       verdict_ready_i,
    output logic       verdict_data_o,
    output logic [3:0] verdict_reason_o
);
  logic faulted, decides, alarm, broken;
  logic [3:0] reason;

  assign faulted = faults_i != '0 || alarm;
  assign ends_o  = rst_i || verdict_valid_o && verdict_ready_i;

  // It decides once in each job, so nothing that a multiplier does can change a verdict on offer.
  assign decides = !clear_o && !verdict_valid_o && decoded_i && (faulted || measured_i);

  always_comb begin
    reason = too_long_i ? rs_falcon_pkg::Norm : rs_reason_pkg::Valid;
    for (int code = $left(faults_i); code >= $right(faults_i); code--)
      if (faults_i[code]) reason = 4'(code);
  end

  rs_checked_register #(
      .Width  (3),
      .Initial(3'b110)
  ) u_state (
      .clk_i,
      .rst_i   (ends_o),
      .enable_i(1'b1),
      .data_i  ({1'b0, faulted && !clear_o, decides || verdict_valid_o}),
      .data_o  ({clear_o, flush_o, verdict_valid_o}),
      .broken_o(broken)
  );

  rs_verdict u_verdict (
      .clk_i,
      .rst_i,
      .clears_i (job_begins_i),
      .decides_i(decides),
      .reason_i (reason),
      .clean_i,
      .broken_i (broken),
      .accepts_o(verdict_data_o),
      .reason_o (verdict_reason_o),
      .alarm_o  (alarm)
  );
endmodule
