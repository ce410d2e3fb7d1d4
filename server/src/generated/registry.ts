// Generated from server/contracts/Registry.sol by `npm run generate`. Do not edit.

export const registryAbi = [
  {
    "inputs": [
      {
        "internalType": "bytes32",
        "name": "root",
        "type": "bytes32"
      }
    ],
    "name": "AlreadyAnchored",
    "type": "error"
  },
  {
    "inputs": [],
    "name": "NotOwner",
    "type": "error"
  },
  {
    "anonymous": false,
    "inputs": [
      {
        "indexed": true,
        "internalType": "bytes32",
        "name": "root",
        "type": "bytes32"
      },
      {
        "indexed": false,
        "internalType": "uint256",
        "name": "time",
        "type": "uint256"
      }
    ],
    "name": "Anchored",
    "type": "event"
  },
  {
    "inputs": [
      {
        "internalType": "bytes32",
        "name": "root",
        "type": "bytes32"
      }
    ],
    "name": "anchor",
    "outputs": [],
    "stateMutability": "nonpayable",
    "type": "function"
  },
  {
    "inputs": [
      {
        "internalType": "bytes32",
        "name": "root",
        "type": "bytes32"
      }
    ],
    "name": "anchoredAt",
    "outputs": [
      {
        "internalType": "uint256",
        "name": "time",
        "type": "uint256"
      }
    ],
    "stateMutability": "view",
    "type": "function"
  },
  {
    "inputs": [],
    "name": "owner",
    "outputs": [
      {
        "internalType": "address",
        "name": "",
        "type": "address"
      }
    ],
    "stateMutability": "view",
    "type": "function"
  }
] as const;

export const registryBytecode =
  '0x60a060405233608052348015601357600080fd5b506080516101ad61003460003960008181604b015260d801526101ad6000f3fe608060405234801561001057600080fd5b50600436106100415760003560e01c80638da5cb5b146100465780639591a6101461008a578063eecdf927146100b8575b600080fd5b61006d7f000000000000000000000000000000000000000000000000000000000000000081565b6040516001600160a01b0390911681526020015b60405180910390f35b6100aa610098366004610194565b60006020819052908152604090205481565b604051908152602001610081565b6100cb6100c6366004610194565b6100cd565b005b336001600160a01b037f00000000000000000000000000000000000000000000000000000000000000001614610116576040516330cd747160e01b815260040160405180910390fd5b6000818152602081905260409020541561014a576040516330d2381360e01b81526004810182905260240160405180910390fd5b600081815260208181526040918290204290819055915191825282917ffde54488b5523b3abf19b99976dd0e2c531fbcd233d0eb682c96c3a18cf6b3c1910160405180910390a250565b6000602082840312156101a657600080fd5b503591905056';
