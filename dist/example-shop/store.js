export const PRODUCTS = [
    {
        id: 'kettle',
        name: 'Kettle',
        description: 'Brushed steel, one litre.',
        euros: 49,
        drawing: 'M13 40l3-22h18l3 22zM18 18c0-12 14-12 14 0M14 32L5 19h5l5 6',
    },
    {
        id: 'mug',
        name: 'Mug',
        description: 'Glazed stoneware, 350 ml.',
        euros: 12,
        drawing: 'M11 17h22v18a5 5 0 01-5 5H16a5 5 0 01-5-5zM33 21c10 0 10 12 0 12M18 7v5M26 7v5',
    },
    {
        id: 'caddy',
        name: 'Tea caddy',
        description: 'An airtight tin for loose leaves.',
        euros: 18,
        drawing: 'M13 17h22v23H13zM11 11h26v6H11zM19 25h10v7H19z',
    },
];
export function price(products, { currency, rate }) {
    const euros = products.reduce((sum, product) => sum + product.euros, 0);
    return `${(euros * rate).toFixed(2)} ${currency}`;
}
