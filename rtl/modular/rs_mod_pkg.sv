// SPDX-License-Identifier: Apache-2.0
// Arithmetic on constants modulo a prime q, and the facts about each reducer.
// Both primes, 7681 and 12289, have the form 2^a - 2^s + 1, where a is their number of bits.
package rs_mod_pkg;
  localparam int Montgomery = 0;
  localparam int Barrett = 1;
  localparam int ShiftAdd = 2;

  function automatic int times(int left, int right, int q);
    return (left * right % q + q) % q;
  endfunction

  function automatic int power(int base, int exponent, int q);
    int result, square;
    result = 1;
    square = base;
    for (int rest = exponent; rest > 0; rest = rest / 2) begin
      if (rest % 2 == 1) result = times(result, square, q);
      square = times(square, square, q);
    end
    return result;
  endfunction

  function automatic int inverse(int value, int q);
    return power(value, q - 2, q);
  endfunction

  // The s of 2^a - 2^s + 1.
  function automatic int middle_bit(int q);
    return $clog2(2 ** $clog2(q) + 1 - q);
  endfunction

  // A reducer divides by this.
  function automatic int divisor(int reducer, int q);
    return reducer == Montgomery ? power(2, 2 * middle_bit(q), q) : 1;
  endfunction

  // How many factors of its series the shift-and-add reducer needs: those with shifts up to 8.
  function automatic int series_factors(int q);
    return 4 - $clog2($clog2(q) - middle_bit(q));
  endfunction

  function automatic int reducer_steps(int reducer, int q);
    return reducer == Montgomery ? 3 : reducer == Barrett ? 4 : series_factors(q) + 3;
  endfunction
endpackage
