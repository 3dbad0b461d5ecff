package pricing

import (
	"math/big"
	"math/bits"

	"gauvendi/core-mcp/internal/rules/hotel"
)

// fraction is an exact product of factors, so that a night is rounded only once.
type fraction struct {
	top, bottom uint64
	// large replaces top and bottom once they would overflow.
	large *big.Rat
}

// fractionOf is in lowest terms, which keeps any usual product within 64 bits.
func fractionOf(factor hotel.Factor) fraction {
	top, bottom := uint64(factor), uint64(hotel.One)
	divisor := bottom
	for rest := top; rest != 0; {
		divisor, rest = rest, divisor%rest
	}
	return fraction{top: top / divisor, bottom: bottom / divisor}
}

func (f fraction) times(o fraction) fraction {
	topOver, top := bits.Mul64(f.top, o.top)
	bottomOver, bottom := bits.Mul64(f.bottom, o.bottom)
	if f.large == nil && o.large == nil && topOver == 0 && bottomOver == 0 {
		return fraction{top: top, bottom: bottom}
	}
	return fraction{large: new(big.Rat).Mul(f.rat(), o.rat())}
}

func (f fraction) rat() *big.Rat {
	if f.large != nil {
		return f.large
	}
	return new(big.Rat).SetFrac(new(big.Int).SetUint64(f.top), new(big.Int).SetUint64(f.bottom))
}

// of is amount × f, rounded half up. Anything beyond MaxAmount comes out as just beyond it.
func (f fraction) of(amount hotel.Money) hotel.Money {
	const tooMuch = hotel.MaxAmount + 1
	if f.large != nil {
		product := new(big.Int).Mul(f.large.Num(), big.NewInt(int64(amount)))
		product.Add(product, new(big.Int).Rsh(f.large.Denom(), 1)).Quo(product, f.large.Denom())
		if !product.IsInt64() {
			return tooMuch
		}
		return min(hotel.Money(product.Int64()), tooMuch)
	}
	high, low := bits.Mul64(uint64(amount), f.top)
	low, carry := bits.Add64(low, f.bottom/2, 0)
	if high+carry >= f.bottom {
		return tooMuch
	}
	quotient, _ := bits.Div64(high+carry, low, f.bottom)
	return hotel.Money(min(quotient, uint64(tooMuch)))
}
